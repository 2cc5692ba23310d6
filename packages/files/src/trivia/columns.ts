import type { Row } from '../grid/grid.ts';
import { labeller } from '../reading/claims.ts';
import type { Answers, Doubt } from '../reading/reading.ts';
import { listed, quoted } from '../reading/words.ts';
import type { Context, Role } from './context.ts';
import { isCounter, type Meaning, meaningOf } from './headings.ts';

export interface Column {
  readonly index: number;
  readonly heading: string;
  /** The name by which the user sees it, which no other column of its table has. */
  readonly label: string;
  readonly role: Role | undefined;
}

/** Which of a table's columns hold what. */
export interface Layout {
  readonly question: Column;
  readonly answer: Column;
  /** Wrong answers only, or all the choices, among which the answer column names one. */
  readonly kind: 'wrong' | 'choice';
  readonly others: readonly Column[];
  readonly difficulty: Column | undefined;
  /** Whether the user has said which kind the others are. */
  readonly kindIsClaimed: boolean;
}

/** What a table is taken to hold. Without a layout, it has a doubt. */
export interface Guess {
  readonly columns: readonly Column[];
  readonly layout?: Layout;
  readonly doubt?: Doubt;
  /** What the room answered for these headings before. */
  readonly recalled: Answers | undefined;
}

const MOST_CANDIDATES = 20;
/** A question's table has a question, a right answer and two wrong ones at least. */
export const LEAST_COLUMNS = 4;
/** A header names its question or its answer within this many cells. */
const TELLING_CELLS = 40;
/** Most rows are questions, and this passes over them quickly. */
const TELLING_WORD = /correct|right|key|answer|solution|respuesta|antwort|richtig/i;

/** Whether a row names a question's column, its answer's and at least one other of theirs. */
export function isHeader(
  { cells }: Row,
  { claims, budget }: Pick<Context, 'claims' | 'budget'>,
): boolean {
  const telling = cells.slice(0, TELLING_CELLS);
  const headsAnswers = (cell: string): boolean => {
    if (claims.roleGiven(cell) === 'answer') return true;
    return TELLING_WORD.test(cell) && meaningOf(cell)?.role === 'answer';
  };
  if (!telling.some(headsAnswers)) return false;
  budget.charge('headings', cells.length);
  const roles = new Set(cells.map((cell) => claims.roleGiven(cell) ?? meaningOf(cell)?.role));
  return roles.has('question') && (roles.has('wrong') || roles.has('choice'));
}

function choiceOf(
  label: string,
  ...claims: (readonly [Role | 'ignore', readonly Column[]])[]
): Doubt['choices'][number] {
  const column = claims.flatMap(([role, columns]) => columns.map((one) => `${role}:${one.label}`));
  return { label, answers: { column } };
}

/**
 * Asks for the first thing that a table's layout lacks. `free` are its columns that have no role.
 */
function doubtAbout(
  lacking: 'question' | 'answer' | 'others',
  free: readonly Column[],
  example: (column: Column) => string,
): Doubt {
  const columns = free.slice(0, MOST_CANDIDATES);
  const labels = columns.map(({ label }) => quoted(label));
  if (lacking !== 'others') {
    const choices = columns.map((column) =>
      choiceOf(`${column.label}, as in ${quoted(example(column))}`, [lacking, [column]]),
    );
    if (columns.length > 0) choices.push(choiceOf('None of them', ['ignore', columns]));
    const what = lacking === 'question' ? 'the questions' : 'the right answers';
    return {
      question: `Which column holds ${what}: ${listed(labels, 'or')}?`,
      aboutScores: true,
      choices,
    };
  }
  const runs = [4, 3, 2].flatMap((length) =>
    columns.map((_, at) => columns.slice(at, at + length)).filter((run) => run.length === length),
  );
  const choices = runs.flatMap((run) => {
    const names = listed(run.map(({ label }) => label));
    const asWrong = run.length < 4 ? [choiceOf(`${names} are wrong answers`, ['wrong', run])] : [];
    const asChoices =
      run.length > 2 ? [choiceOf(`${names} are all the choices`, ['choice', run])] : [];
    return [...asChoices, ...asWrong];
  });
  return {
    question: 'Which columns hold the other choices?',
    aboutScores: true,
    choices: choices.slice(0, MOST_CANDIDATES),
  };
}

/** Whether a column only numbers the questions: by its heading, or as a first that runs 1, 2, 3. */
function countsRows({ heading, index }: Column, rows: readonly Row[]): boolean {
  if (isCounter(heading)) return true;
  if (index > 0 || rows.length < 2) return false;
  return rows.every(({ cells }, at) => Number(cells[index]) === at + 1);
}

/** Headings such as `Option 1` stand above wrong answers too. */
export function kindDoubt({ answer, others }: Layout): Doubt {
  const names = listed(others.map(({ label }) => quoted(label)));
  return {
    question: `Do ${names} hold only wrong answers, or all the choices?`,
    aboutScores: true,
    choices: [
      choiceOf(`Wrong answers: ${answer.label} is one more choice`, ['wrong', others]),
      choiceOf(`All the choices: ${answer.label} names one of them`, ['choice', others]),
    ],
  };
}

/**
 * Gives each column its role: the one that the user claims, or else the one that its heading
 * suggests.
 */
export function guessColumns(
  headings: readonly string[],
  rows: readonly Row[],
  { claims, budget }: Context,
): Guess {
  const width = Math.max(headings.length, rows[0]?.cells.length ?? 0);
  budget.charge('headings', width);
  const labelOf = labeller();
  const all = Array.from({ length: width }, (_, index) => {
    const heading = headings[index] ?? '';
    return { index, heading, label: labelOf(heading, index) };
  }).filter(({ heading, index }) => heading || rows[0]?.cells[index]);
  const { roles: claimed, recalled } = claims.forTable(all);
  const meanings = all.map(({ heading }, at): Meaning | undefined =>
    claimed[at] ? undefined : meaningOf(heading),
  );

  const find = (role: Role): Column[] => {
    const byClaim = all.filter((_, at) => claimed[at] === role);
    const byHeading = all.flatMap((column, at) =>
      meanings[at]?.role === role ? [{ column, order: meanings[at].order }] : [],
    );
    byHeading.sort((a, b) => a.order - b.order);
    const found = [...byClaim, ...byHeading.map(({ column }) => column)];
    // A choice's letter goes by its place, so those that the user adds stand where the file has
    // them.
    if (role === 'choice' && byClaim.length > 0) found.sort((a, b) => a.index - b.index);
    return found.map((column) => ({ ...column, role }));
  };
  const [question] = find('question');
  const [answer] = find('answer');
  const [difficulty] = find('difficulty');
  const kind = claimed.includes('choice') || find('wrong').length === 0 ? 'choice' : 'wrong';
  const others = find(kind);

  const used = new Map(
    [question, answer, difficulty, ...others].map((column) => [column?.index, column]),
  );
  const columns = all.map((column) => used.get(column.index) ?? { ...column, role: undefined });
  if (question && answer && others.length > 0) {
    const kindIsClaimed = claimed.includes(kind);
    const layout: Layout = { question, answer, kind, others, difficulty, kindIsClaimed };
    return { columns, recalled, layout };
  }

  const unused = columns.filter(({ role }, at) => !role && !claimed[at]);
  const free = unused.filter((column) => !countsRows(column, rows));
  const lackingNext = answer ? 'others' : 'answer';
  const lacking = question ? lackingNext : 'question';
  return {
    columns,
    recalled,
    doubt: doubtAbout(lacking, free, ({ index }) => rows[0]?.cells[index] ?? ''),
  };
}
