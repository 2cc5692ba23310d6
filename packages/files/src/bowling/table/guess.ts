import type { Answers, Doubt } from '../../reading/reading.ts';
import { quoted } from '../../reading/words.ts';
import { wholeNumber } from '../cell.ts';
import type { Context } from '../context.ts';
import { isScoreRole, type Role, SHARED_ROLES } from '../roles.ts';
import { blocksOf } from './blocks.ts';
import { type Column, columnsOf, giveRole, isFree, suggesting, withRole } from './columns.ts';
import { datePartsIn, guessDate } from './guess-dates.ts';
import { guessNamesByCells, guessNamesByHeading } from './guess-names.ts';
import { guessScores } from './guess-scores.ts';
import { isOpponents } from './headings.ts';
import type { Spread } from './spread.ts';
import type { ScoreTable } from './tables.ts';

/** The columns of one set of bowlers, each with its role. */
export interface Block {
  readonly columns: readonly Column[];
  readonly spread: Spread | undefined;
}

/** What a table is taken to hold. */
export interface Guess {
  readonly table: ScoreTable;
  readonly columns: readonly Column[];
  /** Only those that have games. */
  readonly blocks: readonly Block[];
  readonly doubts: readonly Doubt[];
  readonly notes: readonly string[];
  /** Whether a heading, or the user, says where its games are. */
  readonly headed: boolean;
  /** What the room answered for these headings before. */
  readonly recalled: Answers | undefined;
}

function guessOne(columns: readonly Column[], role: Role, candidates: readonly Column[]): void {
  if (withRole(columns, role).length === 0) giveRole(candidates.slice(0, 1), role);
}

function guessNumberAndRules(columns: readonly Column[]): void {
  const ofGameLabels = suggesting(columns, undefined).filter(
    ({ content, example }) => content === 'rounds' && wholeNumber(example) !== undefined,
  );
  guessOne(columns, 'number', [...suggesting(columns, 'number'), ...ofGameLabels]);
  guessOne(columns, 'rules', suggesting(columns, 'rules'));
}

/** Says so where a table has the other side's games too, which a bowler's own log does not want. */
function opponentsNote(columns: readonly Column[]): string[] {
  const theirs = columns.filter((column) => isFree(column) && isOpponents(column.heading));
  const scores = theirs.find(({ content }) => content === 'scores');
  if (!scores) return [];
  const names = theirs.find(({ content }) => content === 'names');
  const unread = `The games under ${quoted(scores.label)} are not read.`;
  if (!names) return [unread];
  const roles = `${quoted(names.label)} the role player, and ${quoted(scores.label)} the role total`;
  return [`${unread} To read them, give ${roles}.`];
}

/**
 * Gives each of a table's columns its role: first what the user claims, then by heading, and last
 * by the cells.
 */
export function guessTable(table: ScoreTable, repeated: boolean, context: Context): Guess {
  const { columns, recalled } = columnsOf(table, context);
  for (const column of columns) column.role = column.claim === 'ignore' ? undefined : column.claim;

  const parts = blocksOf(columns);
  const doubts: (Doubt | undefined)[] = [];
  const notes: string[] = [];
  let headed = false;
  const blocks = parts.map((part): Block => {
    guessNamesByHeading(part);
    const { spread, doubt, note, byCellsAlone = false } = guessScores(part, table.rows);
    const dateDoubt = guessDate(part);
    guessNumberAndRules(part);
    headed ||= !byCellsAlone;
    doubts.push(doubt);
    if (note) notes.push(note);
    const hasGames = doubt !== undefined || part.some(({ role }) => isScoreRole(role));
    const circumstances = { unknownHeadings: byCellsAlone, repeated: repeated || parts.length > 1 };
    if (hasGames) doubts.push(guessNamesByCells(part, circumstances), dateDoubt);
    return { columns: part, spread };
  });

  const shared = SHARED_ROLES.map((role) => withRole(columns, role))
    .filter((found) => found.length === 1 || datePartsIn(found)?.length === found.length)
    .flat();
  return {
    table,
    columns,
    blocks: blocks
      .filter((block) => block.columns.some(({ role }) => isScoreRole(role)))
      .map((block) => ({ ...block, columns: [...new Set([...block.columns, ...shared])] })),
    doubts: doubts.filter((doubt) => doubt !== undefined),
    notes: [...notes, ...opponentsNote(columns)],
    headed,
    recalled,
  };
}
