import { DITTO, type Row, type Tab } from '../grid/grid.ts';
import { placeOf } from '../reading/reading.ts';
import { tidy } from '../reading/words.ts';
import { type Numbering, rightPlace } from './answer.ts';
import { type Column, guessColumns, kindDoubt, type Layout } from './columns.ts';
import type { Context, Found } from './context.ts';
import { findSpreadsheetDamage } from './damage.ts';
import { type Decode, entityDecoder } from './encoding.ts';
import { isPicture } from './headings.ts';
import { type KeyedRow, mayBeWrongAnswers, numberingOf } from './numbering.ts';

/** Headings and the rows below them. */
export interface PackTable {
  readonly tab: Tab;
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
  readonly source: 'text' | 'workbook' | 'json';
  /**
   * For JSON, which has one encoding throughout: gives it from the texts of its questions and of
   * its choices.
   */
  readonly decoderFor?: (questions: readonly string[], choices: readonly string[]) => Decode;
}

/** A row's texts, tidied and decoded. */
interface Texts extends KeyedRow {
  readonly row: Row;
  readonly question: string;
  readonly difficulty: string;
}

/** Longer than any text that can be used, even encoded, and short enough to be tidied quickly. */
const LONGEST_TEXT = 4000;
/** Quizizz's template explains each column in its second row. */
const INSTRUCTION = /\((?:required|optional)\b/i;

function textsOf({ tab, rows, decoderFor }: PackTable, layout: Layout): Texts[] {
  const cellOf = ({ cells }: Row, column: Column | undefined): string =>
    (cells[column?.index ?? -1] ?? '').slice(0, LONGEST_TEXT);
  const filesDecoder = decoderFor?.(
    rows.map((row) => cellOf(row, layout.question)),
    rows.flatMap((row) => [layout.answer, ...layout.others].map((column) => cellOf(row, column))),
  );
  let difficulty = '';
  return rows.map((row) => {
    const decode = filesDecoder ?? entityDecoder(cellOf(row, layout.question));
    const textOf = (column: Column): string =>
      cellOf(row, column) === DITTO ? '' : tidy(decode(cellOf(row, column)));
    if (cellOf(row, layout.difficulty) !== DITTO) difficulty = tidy(cellOf(row, layout.difficulty));
    return {
      row,
      place: placeOf(row.line, tab.name),
      question: textOf(layout.question),
      answer: textOf(layout.answer),
      choices: layout.others.map(textOf),
      difficulty,
    };
  });
}

function questionOf(table: PackTable, texts: Texts, numbering: Numbering | undefined): Found {
  const { row, place, question, answer, choices, difficulty } = texts;
  // A separator outside quotes moves every later cell, which would make a wrong answer the right
  // one.
  const overflows = table.headings.length > 0 && row.cells.length > table.headings.length;
  if (table.source === 'text' && overflows) {
    return {
      ...place,
      reason:
        'The row has more cells than the header. Put quotes around text that holds the separator.',
    };
  }
  const damage =
    table.source === 'json'
      ? undefined
      : findSpreadsheetDamage([question, answer, ...choices], table.source === 'workbook');
  if (damage) return { ...place, reason: damage };

  const about = { place, text: question, difficulty };
  if (!numbering) return { ...about, right: answer, wrong: choices.filter(Boolean) };
  const right = rightPlace(texts, numbering);
  if (!right.ok) return { ...place, reason: right.error };
  return {
    ...about,
    right: choices[right.value] ?? '',
    wrong: choices.filter((choice, at) => choice && at !== right.value),
  };
}

function whyNoQuestion(
  table: PackTable,
  { row, question, answer, choices }: Texts,
): string | undefined {
  const isEmpty = !question && !answer && !choices.some(Boolean);
  if (isEmpty && table.source !== 'json') return 'It holds no question.';
  if (row !== table.rows[0]) return undefined;
  const instructions = choices.filter((choice) => INSTRUCTION.test(choice));
  return instructions.length > 1 ? 'It describes the columns.' : undefined;
}

/** Reports a table's columns, and gives what each of its rows holds. */
export function readTable(table: PackTable, context: Context): Found[] {
  const { log } = context;
  const guess = guessColumns(table.headings, table.rows, context);
  const { columns, layout, doubt } = guess;
  for (const { label, role } of columns) log.column(label, role ?? null);
  if (doubt && doubt.choices.length > 0) log.ask(doubt);
  if (!layout) {
    for (const { line } of table.rows) {
      log.leaveOut(
        placeOf(line, table.tab.name),
        'Its table lacks a column for the question, the right answer or the other choices.',
      );
    }
    return [];
  }

  context.budget.charge('cells', table.rows.length * layout.others.length);
  const texts = textsOf(table, layout).filter((row) => {
    const reason = whyNoQuestion(table, row);
    if (reason) log.leaveOut(row.place, reason);
    return !reason;
  });
  const pictures = columns.find(({ heading }) => isPicture(heading));
  if (pictures && texts.some(({ row }) => row.cells[pictures.index])) {
    log.note('Pictures are not imported. Their questions are asked without them.');
  }
  if (layout.kind === 'wrong') return texts.map((row) => questionOf(table, row, undefined));
  if (mayBeWrongAnswers(guess, layout, texts)) {
    log.ask(kindDoubt(layout));
    return [];
  }
  const numbering = numberingOf(guess, layout, texts, table.source === 'json', context);
  return texts.map((row) => questionOf(table, row, numbering));
}
