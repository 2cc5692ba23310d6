import type { GameKind } from '@parlor/core/internal';
import { PlayerState } from '../engine/player-state.ts';

/** The id of the player's last game of each kind. */
export const LATEST = new PlayerState<Readonly<Partial<Record<GameKind, string>>>>('latest');

/** The one before that, for the kinds of which a player can have several. */
export const PREVIOUS = new PlayerState<Readonly<Partial<Record<GameKind, string>>>>('previous');

/** What one kind of game counts for the player from one game to the next. */
export const tallyOf = <Tally>(kind: GameKind): PlayerState<Tally> =>
  new PlayerState(`${kind} tally`);
