import { isNameRole, isScoreRole } from '../roles.ts';
import { type Column, TAB_NAME } from './columns.ts';

function holdsScores({ claim, meaning }: Column): boolean {
  return claim ? isScoreRole(claim) : isScoreRole(meaning.suggests) || meaning.suggests === 'box';
}

const headsNames = ({ claim, meaning }: Column): boolean => isNameRole(claim ?? meaning.suggests);

function holdsNames(column: Column): boolean {
  const unknown = column.claim === undefined && column.meaning.suggests === undefined;
  return headsNames(column) || (unknown && column.content === 'names');
}

/** Where a second set of bowlers and scores starts, if one does. */
function secondBlockAt(columns: readonly Column[]): number | undefined {
  const firstNames = columns.findIndex(holdsNames);
  const firstScores = columns.findIndex((column, at) => at > firstNames && holdsScores(column));
  const nextNames = columns.findIndex((column, at) => at > firstScores && holdsNames(column));
  const nextScores = columns.findIndex((column, at) => at > nextNames && holdsScores(column));
  if (Math.min(firstNames, firstScores, nextNames, nextScores) < 0) return undefined;

  const keyAt = (at: number): string | undefined => columns[at]?.meaning.key;
  const namedAlike = [firstNames, nextNames].every((at) => columns[at] && headsNames(columns[at]));
  const suggestsAt = (at: number): string | undefined =>
    columns[at]?.claim ?? columns[at]?.meaning.suggests;
  const scoredAlike = namedAlike
    ? suggestsAt(firstScores) === suggestsAt(nextScores)
    : keyAt(firstScores) === keyAt(nextScores);
  if (!scoredAlike) return undefined;

  // What leads the first block, as Team or Date may, can lead the second too.
  let leading = 0;
  while (
    leading < firstNames &&
    keyAt(nextNames - leading - 1) === keyAt(firstNames - leading - 1)
  ) {
    leading++;
  }
  return Math.max(firstScores + 1, nextNames - leading);
}

/** A league night has no more teams than this. */
const MOST_BLOCKS = 64;

/**
 * Parts a table's columns into blocks that stand side by side, as two teams do. Most tables are one
 * block.
 */
export function blocksOf(columns: readonly Column[]): Column[][] {
  const blocks: Column[][] = [];
  let rest = columns.filter(({ index }) => index !== TAB_NAME);
  while (blocks.length < MOST_BLOCKS) {
    const at = secondBlockAt(rest);
    if (at === undefined) break;
    blocks.push(rest.slice(0, at));
    rest = rest.slice(at);
  }
  return [...blocks, [...rest, ...columns.filter(({ index }) => index === TAB_NAME)]];
}
