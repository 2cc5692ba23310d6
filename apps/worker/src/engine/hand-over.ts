import { LIMITS } from '@parlor/core/internal';
import type { Engine } from './engine.ts';
import { Problem } from './problem.ts';

/** Ends an action with nothing written, so that it can be made afresh where there is more CPU. */
export class HandOver extends Problem {
  constructor() {
    super('unavailable', 'That is too much work to do here.');
  }
}

/** A game with more players than this can take more than the free plan's 10 ms of CPU. */
const CROWD = 150;
/** So can more games than this, when they are woken together. */
const BACKLOG = 5;

/** For work whose size shows only once it has been read, where `heavy` cannot mark its route. */
export function handOverIfLarge(engine: Engine, games: number, players: number): void {
  if (engine.canHandOver && (games > BACKLOG || players > CROWD)) throw new HandOver();
}

/** How many of a game's players to read. A crowd is handed over, so its names are not needed. */
export const mostPlayersToRead = ({ canHandOver }: Engine): number =>
  canHandOver ? CROWD : LIMITS.partyPlayers + 1;
