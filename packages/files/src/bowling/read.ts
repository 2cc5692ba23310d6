import type { BowlingRules, Result } from '@parlor/core/internal';
import { delimitersFor, filledLines, splitRows } from '../table/delimited.ts';
import { openFile } from '../table/open.ts';
import { attempt, FileRefusal } from '../table/refusal.ts';
import type { Row } from '../table/row.ts';
import { bareEntries } from './bare.ts';
import { type Entry, scoreEntries } from './entry.ts';
import type { GameLine } from './game.ts';
import { headedEntries } from './headed.ts';
import { findHeader, type Header, TOP_ROWS } from './header.ts';
import { jsonEntries } from './json.ts';

function tableEntries(rows: readonly Row[], header: Header | undefined, rules: BowlingRules): Iterable<Entry> {
  // A lone heading such as Scores is as likely a title, and says nothing of the cells below it.
  const headed = header && header.headings.length > 1 ? headedEntries(header, rows) : undefined;
  return (
    headed ??
    bareEntries(header && header.columns.known > 1 ? rows.filter(({ line }) => line > header.line) : rows, rules)
  );
}

function textEntries(text: string, rules: BowlingRules): Iterable<Entry> {
  const lines = filledLines(text);
  const delimiters = delimitersFor(lines);
  const [best] = delimiters
    .flatMap((delimiter) => {
      const header = findHeader(splitRows(lines.slice(0, TOP_ROWS), delimiter));
      return header && header.headings.length > 1 ? [{ delimiter, header }] : [];
    })
    .sort((a, b) => b.header.columns.known - a.header.columns.known);
  const delimiter = best?.delimiter ?? (delimiters.length === 1 ? delimiters[0] : undefined);
  return tableEntries(splitRows(lines, delimiter), best?.header, rules);
}

/** A workbook may open with a cover or notes, so the games are those of its first sheet that has any. */
function workbookGames(sheets: Iterable<Row[]>, rules: BowlingRules): GameLine[] {
  let failed: GameLine[] = [];
  for (const rows of sheets) {
    const games = scoreEntries(tableEntries(rows, findHeader(rows), rules), rules);
    if (games.some((game) => 'total' in game)) return games;
    if (games.length > failed.length) failed = games;
  }
  return failed;
}

/** Scores every game in a text, JSON, CSV or XLSX file. A bad line is reported in its place, and spoils no other. */
export function readGames(bytes: Uint8Array, rules: BowlingRules = 'ten-pin'): Result<GameLine[]> {
  return attempt(() => {
    const file = openFile(bytes);
    const games =
      'sheets' in file
        ? workbookGames(file.sheets, rules)
        : scoreEntries(jsonEntries(file.text) ?? textEntries(file.text, rules), rules);
    if (games.length > 0) return games;
    throw new FileRefusal('bad-file', 'The file has no games. Put a sheet on each line, or under a Sheet heading.');
  });
}
