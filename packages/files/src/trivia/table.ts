import { delimitersFor, filledLines, splitRows } from '../table/delimited.ts';
import type { Contents } from '../table/open.ts';
import { FileRefusal } from '../table/refusal.ts';
import type { Row } from '../table/row.ts';
import { rightPlace } from './answer.ts';
import { damageOf } from './damage.ts';
import { type Draft, type Skipped, tidy } from './draft.ts';
import { type Columns, columnsOf } from './header.ts';

const LINES_FOR_A_HEADER = 100;

function draftOf({ line, cells }: Row, columns: Columns, inWorkbook: boolean): Draft | Skipped {
  const at = (column: number): string => tidy(cells[column] ?? '');
  const [text, answer, others] = [at(columns.question), at(columns.answer), columns.others.map(at)];
  const damage = [text, answer, ...others].map((cell) => damageOf(cell, inWorkbook)).find(Boolean);
  if (damage) return { line, reason: damage };
  const shared = { line, text, difficulty: at(columns.difficulty) };
  if (columns.layout === 'wrong') return { ...shared, right: answer, wrong: others.filter(Boolean) };
  const found = rightPlace(answer, others);
  if ('reason' in found) return { line, reason: found.reason };
  const wrong = others.filter((choice, place) => choice && place !== found.place);
  return { ...shared, right: others[found.place] ?? '', wrong };
}

/** A row that is only numbered, or names a round outside the question's columns, is no question. */
function isUnused({ cells }: Row, { question, answer, others }: Columns): boolean {
  return [question, answer, ...others].every((column) => !cells[column]);
}

function sheetDrafts(rows: readonly Row[], inWorkbook: boolean): (Draft | Skipped)[] | undefined {
  const drafts: (Draft | Skipped)[] = [];
  let columns: Columns | undefined;
  let width = 0;
  for (const row of rows) {
    const header = columnsOf(row.cells);
    if (header) [columns, width] = [header, row.cells.length];
    if (header || !columns || isUnused(row, columns)) continue;
    // A separator outside quotes moves every later cell, which would make a wrong answer the right one.
    if (!inWorkbook && row.cells.length > width) {
      const reason = 'The row has more cells than the header. Put quotes around text that holds the separator.';
      drafts.push({ line: row.line, reason });
    } else drafts.push(draftOf(row, columns, inWorkbook));
  }
  return columns && drafts;
}

function textRows(text: string): Row[] {
  const lines = filledLines(text);
  const top = lines.slice(0, LINES_FOR_A_HEADER);
  const delimiter = delimitersFor(lines).find((it) => splitRows(top, it).some(({ cells }) => columnsOf(cells)));
  return delimiter ? splitRows(lines, delimiter) : [];
}

/** The questions of a text table, or of every sheet of a workbook that has a header. */
export function* tableDrafts(contents: Contents): Generator<Draft | Skipped> {
  let headed = false;
  for (const rows of 'text' in contents ? [textRows(contents.text)] : contents.sheets) {
    const drafts = sheetDrafts(rows, 'sheets' in contents);
    headed ||= drafts !== undefined;
    yield* drafts ?? [];
  }
  if (headed) return;
  throw new FileRefusal(
    'bad-file',
    'No row names the columns. Start with Question, Answer, Wrong 1, Wrong 2, Wrong 3, or with Question, A, B, C, D, Correct.',
  );
}
