import type { Seeds } from '../fair/dice.ts';
import type { Context, Game, Outcome, Step } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { ok, type Result, refuse } from '../result.ts';
import type { Box, Dice } from './boxes.ts';
import { totalOf, type YahtzeeRules } from './card.ts';
import { type Computer, computerPlay } from './computers.ts';
import {
  addSeat,
  asHost,
  begin,
  leave,
  newSeat,
  replaceAbsent,
  seatOf,
  withSeat,
} from './seating.ts';
import type { Values } from './solver/states.ts';
import { makePlay, positionOf, type Table } from './table.ts';
import { momentOf, type TableView, viewTable, winnersOf } from './view.ts';

type TurnMove = (
  | { readonly move: 'roll'; readonly keep?: Dice | undefined }
  | { readonly move: 'score'; readonly box: Box }
  | { readonly move: 'hold'; readonly die: number }
  | { readonly move: 'hint' }
) & { readonly moment?: number | undefined };

export type YahtzeeMove = (
  | TurnMove
  | { readonly move: 'join'; readonly seed: string }
  | { readonly move: 'add-computer'; readonly computer: Computer }
  | { readonly move: 'begin' | 'leave' | 'replace' }
) & {
  /** Needed where `needsValues` says so. */
  readonly values?: Values | undefined;
};

interface Setup {
  readonly rules: YahtzeeRules;
  readonly computers: readonly Computer[];
  /** Whether to wait for others to join. */
  readonly open: boolean;
  readonly seeds: Seeds;
}

const players = ({ seats }: Table): string[] => seats.flatMap(({ player }) => player ?? []);
const noSeat = (): Result<never> => refuse('not-yours', 'You have no seat in this game.');

export function needsValues({ seats }: Table): boolean {
  return seats.some(({ computer }) => computer === 'optimal');
}

function start(
  { rules, computers, open, seeds }: Setup,
  { player, now }: Context,
): Result<Step<Table>> {
  if (computers.length >= LIMITS.seats)
    return refuse('bad-move', `A table has ${LIMITS.seats} seats, and one is yours.`);
  const seats = [
    newSeat(player, null, seeds.clientSeed),
    ...computers.map((computer) => newSeat(null, computer)),
  ];
  const table: Table = {
    rules,
    status: 'waiting',
    seeds,
    seats,
    played: [],
    turn: null,
    since: now,
  };
  return ok({ state: open ? table : begin(table) });
}

function takeTurn(table: Table, seat: number, move: TurnMove): Result<Table> {
  const { turn } = table;
  if (!turn) return refuse('wrong-moment', 'The game has not begun.');
  if (turn.seat !== seat) return refuse('wrong-moment', 'It is not your turn.');
  const { dice, rollsLeft } = positionOf(table, turn);
  switch (move.move) {
    case 'roll':
      return makePlay(table, turn, { keep: move.keep ?? dice.filter((_, die) => turn.held[die]) });
    case 'score':
      return makePlay(table, turn, { box: move.box });
    case 'hint':
      return ok(withSeat(table, seat, { hinted: true }));
    case 'hold':
      if (rollsLeft === 0)
        return refuse('wrong-moment', 'No roll is left to hold dice for. Choose a box.');
      return ok({
        ...table,
        turn: { ...turn, held: turn.held.map((held, die) => held !== (die === move.die)) },
      });
  }
}

function applyOne(table: Table, move: YahtzeeMove, context: Context): Result<Table> {
  if (move.move === 'join') return addSeat(table, newSeat(context.player, null, move.seed));
  const seat = seatOf(table, context.player);
  if (seat < 0) return noSeat();
  if (
    'moment' in move &&
    move.moment !== undefined &&
    move.moment !== (table.turn && momentOf(table, table.turn))
  ) {
    return refuse('stale-version', 'The dice have changed since you saw them.');
  }
  if (table.status === 'over') return refuse('wrong-moment', 'This game is over.');
  switch (move.move) {
    case 'leave':
      return ok(leave(table, seat));
    case 'replace':
      return replaceAbsent(table, context);
    case 'begin':
    case 'add-computer': {
      const hosted = asHost(table, context);
      if (!hosted.ok) return hosted;
      return 'computer' in move ? addSeat(table, newSeat(null, move.computer)) : ok(begin(table));
    }
    default:
      return takeTurn(table, seat, move);
  }
}

/** Plays on until it is a person's turn, or the game is over. */
export function playComputers(table: Table, values: Values | undefined): Table {
  const computer = table.turn && table.seats[table.turn.seat]?.computer;
  if (!table.turn || !computer) return table;
  const played = makePlay(
    table,
    table.turn,
    computerPlay(computer, positionOf(table, table.turn), values),
  );
  if (!played.ok) throw new Error(`The ${computer} computer broke a rule: ${played.error.detail}`);
  return playComputers(played.value, values);
}

/** A card counts for the leaderboard if its player filled all of it, with no hint. */
function outcomesOf(table: Table): Outcome[] {
  const winners = winnersOf(table);
  return table.seats.flatMap((seat, at) => {
    if (winners.length === 0 || seat.player === null || seat.computer !== null || seat.hinted)
      return [];
    return [
      {
        player: seat.player,
        score: totalOf(seat, table.rules),
        won: table.seats.length > 1 && winners.includes(at),
      },
    ];
  });
}

function apply(table: Table, move: YahtzeeMove, context: Context): Result<Step<Table>> {
  const moved = applyOne(table, move, context);
  if (!moved.ok) return moved;
  const state = playComputers(moved.value, move.values);
  // Another player's leaving or joining does not show that the one awaited is still there.
  const awaited = state.turn !== table.turn || state.status !== table.status;
  return ok({
    state: awaited ? { ...state, since: context.now } : state,
    outcomes: outcomesOf(state),
  });
}

export const yahtzee: Game<Table, Setup, YahtzeeMove, TableView> = {
  kind: 'yahtzee',
  format: 1,
  oneAtATime: false,
  start,
  apply,
  abandon: (table) => ({ state: { ...table, status: 'over', turn: null } }),
  status: ({ status }) => status,
  players,
  view: (table, viewer) =>
    table.status === 'waiting' || players(table).includes(viewer.player)
      ? ok(viewTable(table, viewer))
      : noSeat(),
};
