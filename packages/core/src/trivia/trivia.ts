import { type ClockContext, type Context, type Game, movesWhere, type Step } from '../game.ts';
import { ok, type Result, refuse } from '../result.ts';
import { deadlineFrom, isForTimedOut, isTimeUp, revealTime } from './clock.ts';
import {
  abandonParty,
  answerInParty,
  collect,
  endParty,
  placesLeft,
  reveal,
  revealOnTime,
} from './party.ts';
import { withPaidShow } from './prize.ts';
import { closed, currentOf, hasAnswered, LETTERS, type Show, scoresOf } from './show.ts';
import { answerSolo, endSolo } from './solo.ts';
import type { Trivia, TriviaMove } from './types.ts';
import { LISTED_PLAYERS, viewShow } from './view.ts';

const isAnothersSolo = (show: Show, player: string): boolean =>
  show.mode === 'solo' && player !== show.host;
const notYours = (): Result<never> => refuse('not-yours', "This is another player's show.");
const tooLate = (): Result<never> => refuse('wrong-moment', 'Time is up for that question.');

function start(
  { mode, questions, relayed = false }: Trivia['options'],
  context: Context<Trivia>,
): Result<Step<Trivia>> {
  const { player, now, settings } = context;
  const show = {
    mode,
    host: player,
    ladder: settings.ladder,
    questions,
    marked: [],
    paying: [],
    relayed,
    timedOut: false,
    over: false,
    prize: null,
  };
  if (mode === 'party') {
    return ok({ state: { ...show, pays: settings.paidShows > 0, deadline: deadlineFrom(now) } });
  }
  const tally = withPaidShow(context);
  return ok({ state: { ...show, pays: tally !== undefined, deadline: null }, tally });
}

function answer(
  show: Show,
  { choice, at }: Extract<TriviaMove, { move: 'answer' }>,
  context: Context<Trivia>,
): Result<Step<Trivia>> {
  const question = currentOf(show);
  if (!question || isTimeUp(show, context.now, at)) return tooLate();
  if (LETTERS.indexOf(choice) >= question.choices.length) {
    return refuse('bad-move', 'This question has only three choices.');
  }
  return show.mode === 'party'
    ? answerInParty(show, choice, context)
    : ok(answerSolo(show, choice, context));
}

function apply(show: Show, move: TriviaMove, context: Context<Trivia>): Result<Step<Trivia>> {
  if (isAnothersSolo(show, context.player)) return notYours();
  if (move.move === 'collect') return collect(show, context);

  if (isForTimedOut(show, move.number)) {
    // A program that keeps the time itself gets the reveal that it asks for, however late it is.
    if (move.move === 'reveal') return ok({ state: show });
    if (move.move === 'answer') return tooLate();
  }

  const numberNow = show.over ? null : show.marked.length + 1;
  if (move.number !== undefined && move.number !== numberNow) {
    return refuse('stale-version', 'The show has moved on from that question.');
  }
  if (show.over) return refuse('wrong-moment', 'This show is over.');
  if (move.move === 'answer') return answer(show, move, context);
  if (show.mode === 'solo') return refuse('bad-move', 'That move is for a party.');
  if (move.move === 'reveal') return reveal(show, context);
  if (show.deadline !== null) return refuse('stale-version', 'A question is being asked.');
  if (move.move === 'next') return ok({ state: { ...show, deadline: deadlineFrom(context.now) } });
  if (context.player !== show.host) {
    return refuse('not-yours', 'Whoever started the party ends it.');
  }
  return ok(endParty(show));
}

function legalMoves(show: Show, { player, ballots, now }: Context<Trivia>): TriviaMove['move'][] {
  if (show.mode === 'solo') return player === show.host && !show.over ? ['answer'] : [];
  const hasBallot = player in ballots;
  const isHost = player === show.host;
  if (show.over) {
    // After a party that has paid by itself, `collect` is answered but does nothing, so it is not
    // offered.
    const canCollect = show.paying === null && hasAnswered(show, player) && !hasBallot;
    return canCollect ? ['collect'] : [];
  }
  if (show.deadline === null) return isHost ? ['next', 'end'] : ['next'];
  const hasPlace = hasAnswered(show, player) || placesLeft(show, ballots) > 0;
  return movesWhere<TriviaMove['move']>([
    ['answer', hasPlace && !hasBallot && !isTimeUp(show, now)],
    ['reveal', isHost || now >= show.deadline],
  ]);
}

function abandon(show: Show, { ballots, balanceOf }: ClockContext): Step<Trivia> {
  return show.mode === 'party' ? abandonParty(show, ballots) : endSolo(show, balanceOf(show.host));
}

/**
 * Format 1 had no `paying`, since each player of a party collected their own prize. Its parties
 * still work so.
 */
function load(json: string, format: number): Show {
  const show: Show = JSON.parse(json);
  return format === 1 ? { ...show, paying: null, relayed: false, timedOut: false } : show;
}

function players(show: Show): string[] {
  const listed = scoresOf(show).slice(0, LISTED_PLAYERS);
  return [...new Set([show.host, ...listed.map(({ player }) => player)])];
}

export const trivia: Game<Trivia> = {
  title: 'Game show',
  noun: 'show',
  oneAtATime: true,
  forLobby: true,
  ranking: { by: 'sum', heading: 'Right answers', unit: 'points' },
  reasons: { 'trivia-prize': 'Game show prize' },
  defaults: () => ({ trivia: true, ladder: [0, 0, 1000, 1000, 3000, 10_000], paidShows: 5 }),
  format: 2,
  load,
  start,
  apply,
  legalMoves,
  abandon,
  voided: (show) =>
    show.over ? show : { ...closed(show), paying: show.paying && [], voided: true },
  wakeAt: revealTime,
  wake: (show, { ballots }) => revealOnTime(show, ballots),
  status: ({ over }) => (over ? 'over' : 'open'),
  players,
  view: (show, viewer) =>
    isAnothersSolo(show, viewer.player) ? notYours() : ok(viewShow(show, viewer)),
};
