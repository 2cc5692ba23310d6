import { type BowlingRules, FRAMES, LIMITS } from '@parlor/core/internal';
import { isDate } from '../table/dates.ts';
import type { Row } from '../table/row.ts';
import { isSummaryLabel } from '../table/summary.ts';
import { isBall, scoreBalls, scoreFrames, scoreJoined } from './boxes.ts';
import { mangled, plain, scoreCell } from './cell.ts';
import { badSheet, type Entry, isWhole, type Score } from './entry.ts';
import { holdsSheet } from './header.ts';

const MOST_CELLS = 64;
const COMMENT = /^(#(?![A-Z/\d]+[!?])|\/\/ |```)/;
const FACT =
  /^(week|lanes?|season|year|date|league|team|page|games|rows|version|source|title|notes?|(exported|generated|created|printed)\b.*)$/i;
const GAME_LABEL = /^game\s*#?\d+$/i;
const MARKS = /[x\d-]{5}|\d\/(?!\d)|(^|\s)x(\s|$)/i;
/** As in `… X81 = 167`, `… X81 (167)` or `… X81 167`. */
const TRAILING_TOTAL = /^(.*[^\s=(])[\s=(]+(\d{2,3})\)?$/;
const PINS = 10;

/** Whether a cell has words, and so is no slip in a sheet. */
function isName(cell: string): boolean {
  if (cell.length > LIMITS.sheetLength || /\d\/|^\d+[-. ]/.test(cell)) return false;
  return /(?![xfgsх])\p{L}/iu.test(cell) && (/\p{L}\P{N}?\p{L}/u.test(cell) || /^(?!o$)\p{L}\.?$/iu.test(cell));
}

/** Parts `Ann: X 7/` into a name and a sheet. Without the colon, only a whole game is sure enough. */
function withNameApart([first = '', ...rest]: readonly string[]): string[] {
  if (first.length > LIMITS.sheetLength) return [first];
  const [, name = '', sheet = ''] = /^([^:]*[^:\d]|[^:]*\s\d+):\s*(.*)$/.exec(first) ?? [];
  if (isName(name)) return [name.trim(), sheet, ...rest];
  const [, words = '', marks = ''] = /^(.*(?![xfgs])\p{L}\p{L}*\.?)\s+(.+)$/iu.exec(first) ?? [];
  const apart = isName(words) && (holdsSheet([marks, ...rest].join()) || isSummaryLabel(words));
  return apart ? [words, marks, ...rest] : [first, ...rest];
}

function scoreCells(cells: readonly string[], rules: BowlingRules): Score {
  if (cells.length === 1) return scoreCell(cells[0] ?? '', rules);
  const rewritten = cells.map((cell) => mangled(cell)).find(Boolean);
  if (rewritten) return rewritten;
  if (cells.every((cell) => !cell || isBall(cell)) && cells.some((cell) => !/^x?$/i.test(cell))) {
    return scoreBalls(cells, false, rules);
  }
  const struck = cells.length > FRAMES + 2 && cells.every((cell) => /^x?$/i.test(cell));
  if (cells.includes('')) return struck ? scoreBalls(cells, false, rules) : scoreFrames(cells, true, rules);
  const score = scoreJoined(cells.join(), rules);
  if (isWhole(score) || !cells.every((cell) => /^\d{2,3}$/.test(cell))) return score;
  return badSheet('These could be totals or frames. Add a header, such as Bowler, Game 1, Game 2.');
}

/** Takes a game's number from before it and its total from after it, where the game is whole without them. */
function gameIn(
  cells: readonly string[],
  rules: BowlingRules,
): Pick<Entry, 'number' | 'total'> & { game: readonly string[] } {
  const [first = '', second] = cells;
  const [, sheet = '', written] =
    (cells.length === 1 && first.length <= LIMITS.sheetLength && TRAILING_TOTAL.exec(first)) || [];
  if (written && isWhole(scoreCell(sheet, rules)) && !isWhole(scoreCell(first, rules)))
    return { game: [sheet], total: written };
  const numbered = /^\d{1,3}$/.test(first) && holdsSheet(second);
  const game = numbered ? cells.slice(1) : cells;
  const number = numbered ? first : undefined;
  const last = game.at(-1) ?? '';
  const before = game.slice(0, game.slice(0, -1).findLastIndex(Boolean) + 1);
  const totalled = /^\d{1,3}$/.test(last) && (Number(last) > PINS || before.length === 1) && before.length > 0;
  return totalled && isWhole(scoreCells(before, rules)) ? { game: before, number, total: last } : { game, number };
}

function entryOf({ line }: Row, cells: readonly string[], rules: BowlingRules): Entry {
  const isDay = (cell: string): boolean => /\d{4}|\d[/.]\d+[/.]\d/.test(cell) && !/^\d+$/.test(cell) && isDate(cell);
  const start = cells.findIndex((cell, at) => at === cells.length - 1 || (cell && !isDay(cell) && !isName(cell)));
  const labels = cells.slice(0, start);
  const { game, number, total } = gameIn(cells.slice(start).map(plain), rules);
  // Either may be the game's first cell, left empty or turned into a date.
  const doubtful = game.length > 1 && start > 0 && !isName(labels.at(-1) ?? '');
  return {
    line,
    player: labels.find((cell) => isName(cell) && !isDay(cell) && !GAME_LABEL.test(cell)),
    date: labels.find(isDay),
    number: number ?? labels.find((cell) => GAME_LABEL.test(cell)),
    total,
    score() {
      const score = scoreCells(game, rules);
      if (!doubtful || !score.ok || isWhole(score)) return score;
      return (
        mangled(labels.at(-1) ?? '', 1) ?? badSheet('The cell before this unfinished game is empty. Fill it in.', 1)
      );
    },
  };
}

/** The games in rows with no header: on each, perhaps a name and a date, and then the game. */
export function* bareEntries(rows: readonly Row[], rules: BowlingRules): Generator<Entry> {
  let inTitle = true;
  for (const row of rows) {
    const filled = row.cells.filter(Boolean);
    if (COMMENT.test(filled[0] ?? '')) continue;
    if (filled.length > MOST_CELLS) {
      yield { line: row.line, score: () => badSheet('The row has more cells than a game has balls.') };
      continue;
    }
    const bracketed = /^[[({`]/.test(filled[0] ?? '') && !/^\(\d\)/.test(filled[0] ?? '');
    const indent = Math.max(0, row.cells.findIndex(Boolean) - 1);
    const cells = bracketed ? [filled.join()] : withNameApart(row.cells.slice(indent));
    const label = cells.find(Boolean) ?? '';
    const prose =
      inTitle &&
      isName(label) &&
      cells.every((cell) => !MARKS.test(cell.replace(/\d{4}-\d\d-\d\d/, '')) && !/^\d/.test(cell));
    const summary = (isSummaryLabel(label) || FACT.test(label)) && !cells.some(holdsSheet);
    if (prose || summary) continue;
    inTitle = false;
    yield entryOf(row, cells, rules);
  }
}
