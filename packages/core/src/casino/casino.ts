import { type Proof, proofOf, rollDice, type Seeds } from '../fair/dice.ts';
import type { Context, Game, Step, Viewer } from '../game.ts';
import { readAmount } from '../money/amount.ts';
import { afford, capped, type Dollars, formatDollars } from '../money/money.ts';
import { ok, type Result, refuse } from '../result.ts';
import { type TieRule, tiePrize } from './tie.ts';

export const CASINO_MOVES = ['casino', 'player', 'winner'] as const;
export type CasinoMove = (typeof CASINO_MOVES)[number];

export const OUTCOMES = ['win', 'lose', 'tie'] as const;
export type RoundOutcome = (typeof OUTCOMES)[number];

/** The bets that take one press. */
export const QUICK_BETS = [100, 200, 300, 400, 500, 600, 700, 800, 900] as const;

export interface Round {
  readonly owner: string;
  readonly bet: Dollars;
  readonly tie: TieRule;
  readonly seeds: Seeds;
  readonly voided?: true;
  readonly moves: readonly CasinoMove[];
  /** Null until the player has asked who won. `capped` says that a full wallet took less than was due. */
  readonly result: {
    readonly outcome: RoundOutcome;
    readonly net: Dollars;
    readonly capped: boolean;
  } | null;
}

export interface RoundView {
  bet: Dollars;
  casino: number | null;
  player: number | null;
  outcome: RoundOutcome | null;
  net: Dollars | null;
  capped: boolean;
  tie: TieRule;
  proof: Proof;
}

interface Bet {
  readonly bet: number | string;
  readonly seeds: Seeds;
  /** Whether to roll both dice and settle at once. */
  readonly play?: boolean | undefined;
}

const notYours = (): Result<never> => refuse('not-yours', "This is another player's round.");

const isOver = (round: Round): boolean => round.result !== null || round.voided === true;

function die(round: Round, side: 'casino' | 'player'): number {
  const [face = 0] = rollDice(round.seeds, side, 1);
  return face;
}

function start({ bet: typed, seeds, play }: Bet, context: Context): Result<Step<Round>> {
  const amount = readAmount(typed, context.balance);
  const bet = amount.ok ? afford(amount.value, context.balance) : amount;
  if (!bet.ok) return bet;
  const { maxBet } = context.settings;
  if (maxBet !== null && bet.value > maxBet)
    return refuse('over-max-bet', `The largest bet here is ${formatDollars(maxBet)}.`);

  const stake = { amount: -bet.value, reason: 'casino-stake' } as const;
  const tie = context.settings.tie;
  const round: Round = {
    owner: context.player,
    bet: bet.value,
    tie,
    seeds,
    moves: [],
    result: null,
  };
  if (!play) return ok({ state: round, payments: [stake] });

  const settled = settle(round, context.balance - bet.value);
  return ok({ ...settled, payments: [stake, ...(settled.payments ?? [])] });
}

function apply(round: Round, move: CasinoMove, { player, balance }: Context): Result<Step<Round>> {
  if (player !== round.owner) return notYours();
  if (isOver(round)) return refuse('wrong-moment', 'This round is over. Place a new bet.');
  if (round.moves.includes(move))
    return refuse('wrong-moment', 'That die is already rolled, and each rolls once.');
  if (move !== 'winner') return ok({ state: { ...round, moves: [...round.moves, move] } });
  if (round.moves.length < 2)
    return refuse('wrong-moment', 'Roll both dice before asking who won.');
  return ok(settle(round, balance));
}

/** Plays whatever moves are left, and pays. The stake has already left `balance`. */
function settle(round: Round, balance: Dollars): Step<Round> {
  const { bet, tie } = round;
  const lead = die(round, 'player') - die(round, 'casino');
  const outcome = lead === 0 ? 'tie' : lead > 0 ? 'win' : 'lose';
  const due = bet + { win: bet, lose: -bet, tie: tiePrize(tie, bet) }[outcome];
  const paid = capped(due, balance);
  const moves = [...new Set([...round.moves, ...CASINO_MOVES])];
  return {
    state: { ...round, moves, result: { outcome, net: paid - bet, capped: paid < due } },
    payments: paid > 0 ? [{ amount: paid, reason: 'casino-payout' }] : [],
    outcomes: [{ player: round.owner, score: paid - bet, won: paid > bet }],
  };
}

function view(round: Round, { player }: Viewer): Result<RoundView> {
  if (player !== round.owner) return notYours();
  return ok({
    bet: round.bet,
    casino: round.moves.includes('casino') ? die(round, 'casino') : null,
    player: round.moves.includes('player') ? die(round, 'player') : null,
    ...(round.result ?? { outcome: null, net: null, capped: false }),
    tie: round.tie,
    proof: proofOf(round.seeds, isOver(round)),
  });
}

export const casino: Game<Round, Bet, CasinoMove, RoundView> = {
  kind: 'casino',
  format: 1,
  oneAtATime: true,
  start,
  apply,
  // Played out, not refunded: a player who has seen the dice must gain nothing by walking away.
  abandon: (round, { balance }) => settle(round, balance),
  voided: (round) => (round.result ? round : { ...round, voided: true }),
  status: (round) => (isOver(round) ? 'over' : 'open'),
  players: ({ owner }) => [owner],
  view,
};
