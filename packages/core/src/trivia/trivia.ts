import type { Context, Game, Step } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { ok, type Result, refuse } from '../result.ts';
import { award } from './prize.ts';
import {
  type Asked,
  currentOf,
  LETTERS,
  type Letter,
  type Mode,
  PARTY_SECONDS,
  QUESTIONS,
  type Show,
  scoresOf,
} from './show.ts';
import { LISTED_PLAYERS, type ShowView, viewShow } from './view.ts';

export type TriviaMove =
  | { readonly move: 'answer'; readonly choice: Letter; readonly number?: number | undefined }
  | { readonly move: 'reveal' | 'next' | 'end'; readonly number?: number | undefined }
  | { readonly move: 'collect'; readonly pays: boolean };

interface Setup {
  readonly mode: Mode;
  readonly questions: readonly Asked[];
  readonly pays: boolean;
}

/** An answer pressed at the last moment is still on its way. */
const GRACE_MS = 1500;

const deadlineFrom = (now: number): number => now + PARTY_SECONDS * 1000;
const notYours = (): Result<never> => refuse('not-yours', "This is another player's show.");

function start(
  { mode, questions, pays }: Setup,
  { player, now, settings }: Context,
): Result<Step<Show>> {
  const deadline = mode === 'party' ? deadlineFrom(now) : null;
  return ok({
    state: {
      mode,
      host: player,
      ladder: settings.ladder,
      pays,
      questions,
      marked: [],
      deadline,
      over: false,
      prize: null,
    },
  });
}

function mark(show: Show, chosen: Record<string, Letter>): Show {
  const marked = [...show.marked, chosen];
  return { ...show, marked, deadline: null, over: marked.length === QUESTIONS };
}

function answer(show: Show, choice: Letter, context: Context): Result<Step<Show>> {
  const { player, ballots, now } = context;
  const question = currentOf(show);
  if (!question || now > (show.deadline ?? now) + GRACE_MS)
    return refuse('wrong-moment', 'Time is up for that question.');
  if (LETTERS.indexOf(choice) >= question.choices.length)
    return refuse('bad-move', 'This question has only three choices.');
  if (show.mode === 'party') {
    if (player in ballots)
      return refuse('wrong-moment', 'You have already answered this question.');
    if (Object.keys(ballots).length >= LIMITS.partyPlayers)
      return refuse('wrong-moment', 'This party is full.');
    return ok({ state: show, ballot: choice });
  }
  const state = mark(show, { [player]: choice });
  if (!state.over) return ok({ state });
  const { prize, ...gains } = award(state, show.pays, context);
  return ok({ state: { ...state, prize }, ...gains });
}

function reveal(show: Show, { player, ballots, now }: Context): Result<Step<Show>> {
  if (show.deadline === null) return refuse('stale-version', 'That answer has been shown.');
  if (now < show.deadline && player !== show.host)
    return refuse('wrong-moment', 'There is still time to answer.');
  const chosen = Object.entries(ballots).flatMap(([voter, ballot]) =>
    LETTERS.flatMap((letter) => (letter === ballot ? [[voter, letter] as const] : [])),
  );
  return ok({ state: mark(show, Object.fromEntries(chosen)) });
}

/** Each player of a party takes their own prize, so that it moves through their own wallet and daily count. */
function collect(show: Show, pays: boolean, context: Context): Result<Step<Show>> {
  if (show.mode === 'solo' || !show.over)
    return refuse('wrong-moment', 'There is no prize to collect here.');
  if (context.player in context.ballots)
    return refuse('wrong-moment', 'You have already collected from this show.');
  if (!show.marked.some((chosen) => context.player in chosen))
    return refuse('not-yours', 'You did not answer in this show.');
  const { prize, ...gains } = award(show, pays, context);
  return ok({ state: show, ballot: String(prize), ...gains });
}

const close = (show: Show): Show => ({ ...show, over: true, deadline: null });

/** A solo show pays for the right answers so far. */
function abandon(show: Show, context: Context): Step<Show> {
  if (show.mode === 'party') return { state: close(show) };
  const { prize, ...gains } = award(show, show.pays, context);
  return { state: { ...close(show), prize }, ...gains };
}

function apply(show: Show, move: TriviaMove, context: Context): Result<Step<Show>> {
  const hosting = context.player === show.host;
  if (show.mode === 'solo' && !hosting) return notYours();
  if (move.move === 'collect') return collect(show, move.pays, context);
  if (move.number !== undefined && (show.over || move.number !== show.marked.length + 1)) {
    return refuse('stale-version', 'The show has moved on from that question.');
  }
  if (show.over) return refuse('wrong-moment', 'This show is over.');
  if (move.move === 'answer') return answer(show, move.choice, context);
  if (show.mode === 'solo') return refuse('bad-move', 'That move is for a party.');
  if (move.move === 'reveal') return reveal(show, context);
  if (show.deadline !== null) return refuse('stale-version', 'A question is being asked.');
  if (move.move === 'next') return ok({ state: { ...show, deadline: deadlineFrom(context.now) } });
  return hosting
    ? ok({ state: close(show) })
    : refuse('not-yours', 'Whoever started the party ends it.');
}

export const trivia: Game<Show, Setup, TriviaMove, ShowView> = {
  kind: 'trivia',
  format: 1,
  oneAtATime: true,
  start,
  apply,
  abandon,
  voided: close,
  status: ({ over }) => (over ? 'over' : 'open'),
  players: (show) => [
    ...new Set([
      show.host,
      ...scoresOf(show)
        .slice(0, LISTED_PLAYERS)
        .map(({ player }) => player),
    ]),
  ],
  view: (show, viewer) =>
    show.mode === 'solo' && viewer.player !== show.host ? notYours() : ok(viewShow(show, viewer)),
};
