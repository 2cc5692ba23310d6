import { type Doubt, describePlace, type Place } from '../reading/reading.ts';
import { quoted } from '../reading/words.ts';
import { type Keyed, type Numbering, numberingShownBy, standingOf } from './answer.ts';
import type { Column, Guess, Layout } from './columns.ts';
import type { Context } from './context.ts';
import { firstNumberIn, isTimeLimit, mentionsIndex } from './headings.ts';

// What a table's Correct column means, which only its headings and all of its rows can show.

export interface KeyedRow extends Keyed {
  readonly place: Place;
}

const MOST_WRONG_ANSWERS = 3;
/** As in `Option 0`. */
const NUMBERED_ZERO = /(?:^|\D)0$/;

/** The number that the headings give to the first choice, if they give one. */
function headedStart({ answer, others }: Layout): 0 | 1 | undefined {
  return NUMBERED_ZERO.test(others[0]?.heading ?? '') ? 0 : firstNumberIn(answer.heading);
}

/** Whether the headings say that a number under Correct is always a choice's place. */
function headsPlaces({ columns }: Guess, layout: Layout): boolean {
  if (columns.some(({ heading }) => isTimeLimit(heading))) return true;
  return mentionsIndex(layout.answer.heading) || headedStart(layout) !== undefined;
}

/** Whether the columns that are headed as choices may hold the wrong answers alone. */
export function mayBeWrongAnswers(guess: Guess, layout: Layout, rows: readonly Keyed[]): boolean {
  if (layout.kindIsClaimed || headsPlaces(guess, layout)) return false;
  const answered = rows.filter(({ answer }) => answer);
  const tooMany = ({ choices }: Keyed): boolean =>
    choices.filter(Boolean).length > MOST_WRONG_ANSWERS;
  const standings = answered.map((row) => (tooMany(row) ? 'among' : standingOf(row)));
  const among = standings.filter((standing) => standing === 'among').length;
  const outside = standings.filter((standing) => standing === 'outside').length;
  if (outside > 0) return outside >= among;

  // With only numbers to go by, the order tells: a key follows its choices, and an answer leads.
  const answerLeads = layout.others.every(({ index }) => index > layout.answer.index);
  return answerLeads && among === 0 && answered.length > 0;
}

function numberingDoubt(answer: Column): Doubt {
  return {
    question: `Does ${quoted(answer.label)} count the choices from 0 or from 1?`,
    aboutScores: true,
    choices: [
      { label: 'From 1: the first choice is 1', answers: { countFrom: '1' } },
      { label: 'From 0: the first choice is 0', answers: { countFrom: '0' } },
    ],
  };
}

function zeroNote(layout: Layout, rows: readonly KeyedRow[], wasAnswered: boolean): string {
  const counts = `${quoted(layout.answer.label)} counts the choices from 0`;
  const effect = 'So 1 is the second choice.';
  if (wasAnswered) return `${counts}, as was answered. ${effect}`;
  const zero = rows.find((row) => numberingShownBy([row]).firstNumbers.includes(0));
  if (headedStart(layout) === 0 || !zero) return `${counts}, as the headings say. ${effect}`;
  const cause = `because it holds a 0 (${describePlace(zero.place)})`;
  return `${counts}, ${cause}. ${effect} If that 0 is a slip, correct it and send the file again.`;
}

/** Goes by the user's word, then the headings, then the rows, and asks if they leave it open. */
export function numberingOf(
  guess: Guess,
  layout: Layout,
  rows: readonly KeyedRow[],
  isJson: boolean,
  { answers, log }: Context,
): Numbering {
  const shown = numberingShownBy(rows);
  const conflicts = shown.firstNumbers.length > 1;
  const shownStart = conflicts ? undefined : shown.firstNumbers[0];
  const recalled = shown.firstNumbers.length === 0 ? guess.recalled?.countFrom : undefined;
  const said = answers.countFrom ?? recalled;
  const start = said === undefined ? (headedStart(layout) ?? shownStart) : Number(said);

  const mayStartAtZero = shown.numbered && (conflicts || isJson);
  const isOpen = mayStartAtZero || mentionsIndex(layout.answer.heading);
  if (start === undefined && isOpen) log.ask(numberingDoubt(layout.answer));
  if (start === 0) log.note(zeroNote(layout, rows, said !== undefined));
  return {
    from: start === 0 ? 0 : 1,
    alwaysPlaces: shown.alwaysPlaces || headsPlaces(guess, layout),
  };
}
