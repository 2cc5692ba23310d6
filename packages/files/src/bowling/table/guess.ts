import type { Answers, Doubt } from '../../reading/reading.ts';
import type { Context } from '../context.ts';
import { isScoreRole, type Role } from '../roles.ts';
import { blocksOf } from './blocks.ts';
import { type Column, columnsOf, giveRole, isFree, suggesting, withRole } from './columns.ts';
import { guessNamesByCells, guessNamesByHeading } from './guess-names.ts';
import { guessScores } from './guess-scores.ts';
import type { Spread } from './spread.ts';
import type { Table } from './tables.ts';

/** The columns of one set of bowlers, each with its role. */
export interface Block {
  readonly columns: readonly Column[];
  readonly spread: Spread | undefined;
}

/** What a table is taken to hold. */
export interface Guess {
  readonly table: Table;
  readonly columns: readonly Column[];
  /** Only those that have games. */
  readonly blocks: readonly Block[];
  readonly doubts: readonly Doubt[];
  /** Whether a heading, or the user, says where its games are. */
  readonly headed: boolean;
  /** What the room answered for these headings before. */
  readonly recalled: Answers | undefined;
}

/** Roles that blocks side by side may share one column for. */
const SHARED_ROLES: readonly Role[] = ['date', 'number', 'rules'];

/** In the heading of a date that is the bowler's, and no game's. */
const OTHER_DATES = ['birth', 'dob', 'born', 'join', 'creat', 'updat'];

function guessOne(columns: readonly Column[], role: Role, candidates: readonly Column[]): void {
  if (withRole(columns, role).length === 0) giveRole(candidates.slice(0, 1), role);
}

function guessDateAndNumber(columns: readonly Column[]): void {
  // Day may head the days of the week, and Data anything.
  const headed = suggesting(columns, 'date').filter(
    ({ content, meaning }) => content !== 'names' || meaning.key.includes('date'),
  );
  const isDateless = ({ meaning }: Column): boolean => meaning.suggests === 'unused';
  const ofDates = columns.filter(
    (column) => isFree(column) && column.content === 'dates' && !isDateless(column),
  );
  const unheaded = ofDates.filter(
    ({ meaning }) => !OTHER_DATES.some((word) => meaning.key.includes(word)),
  );
  guessOne(columns, 'date', [...headed, ...unheaded]);
  guessOne(columns, 'number', suggesting(columns, 'number'));
  guessOne(columns, 'rules', suggesting(columns, 'rules'));
}

/** Gives each of a table's columns its role: first what the user claims, then by heading, and last by the cells. */
export function guessTable(table: Table, repeated: boolean, context: Context): Guess {
  const { columns, recalled } = columnsOf(table, context);
  for (const column of columns) column.role = column.claim === 'ignore' ? undefined : column.claim;

  const parts = blocksOf(columns);
  const doubts: (Doubt | undefined)[] = [];
  let headed = false;
  const blocks = parts.map((part): Block => {
    guessNamesByHeading(part);
    const { spread, doubt, byCellsAlone = false } = guessScores(part, table.rows);
    guessDateAndNumber(part);
    headed ||= !byCellsAlone;
    doubts.push(doubt);
    const hasGames = doubt !== undefined || part.some(({ role }) => isScoreRole(role));
    const circumstances = { unknownHeadings: byCellsAlone, repeated: repeated || parts.length > 1 };
    if (hasGames) doubts.push(guessNamesByCells(part, circumstances));
    return { columns: part, spread };
  });

  const shared = SHARED_ROLES.map((role) => withRole(columns, role))
    .filter((found) => found.length === 1)
    .flat();
  return {
    table,
    columns,
    blocks: blocks
      .filter((block) => block.columns.some(({ role }) => isScoreRole(role)))
      .map((block) => ({ ...block, columns: [...new Set([...block.columns, ...shared])] })),
    doubts: doubts.filter((doubt) => doubt !== undefined),
    headed,
    recalled,
  };
}
