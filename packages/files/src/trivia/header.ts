export interface Columns {
  readonly question: number;
  readonly answer: number;
  /** Wrong answers only, or all the choices, among which the answer column names one. */
  readonly layout: 'wrong' | 'choices';
  readonly others: readonly number[];
  readonly difficulty: number;
}

const LONGEST_NAME = 60;
const QUESTION = [/^(trivia|quiz)?questions?(text)?$/, /^(prompt|q|text)$/];
const ANSWER = [/^((correct|right)(answer|option|choice|letter|number)?|(answer)?key)$/, /^(answers?|solution)$/];
const WRONG = /^(?:(?:wrong|incorrect|false)(?:answer|option|choice)?s?|distract[eo]r|decoy)(\d{0,2}|[a-h])$/;
const CHOICE = /^(?:(?:option|opt|choice|answer)([1-8a-h])|([1-8a-h]))$/;
const DIFFICULTY = [/^difficulty(level)?(15)?$/, /^level$/];

function nameOf(cell: string): string {
  if (cell.length > LONGEST_NAME) return '';
  const plain = cell.normalize('NFKC').toLowerCase();
  // "Question #" numbers the questions, while "Wrong #1" is a wrong answer.
  return plain.replace(/#\s*$/, 'no').replace(/(?<=\w\s*)\(.{2,}\)|\[.{2,}\]|[^\p{L}\d]/gu, '');
}

function firstOf(names: readonly string[], forms: readonly RegExp[]): number {
  return forms.map((form) => names.findIndex((name) => form.test(name))).find((column) => column >= 0) ?? -1;
}

/** The columns of one form, in the order of their numbers or letters. */
function labelledColumns(names: readonly string[], form: RegExp): number[] {
  const labelled = names.flatMap((name, column) => {
    const found = form.exec(name);
    return found ? [{ column, label: found[1] ?? name }] : [];
  });
  return labelled.sort((one, other) => one.label.localeCompare(other.label)).map(({ column }) => column);
}

/** What each column holds, if these cells are a header. */
export function columnsOf(cells: readonly string[]): Columns | undefined {
  if (!cells.some((cell) => /correct|right|key|answer|solution/i.test(cell))) return undefined;
  const names = cells.map(nameOf);
  const question = firstOf(names, QUESTION);
  const answer = firstOf(names, ANSWER);
  if (question < 0 || answer < 0) return undefined;
  const shared = { question, answer, difficulty: firstOf(names, DIFFICULTY) };
  const wrong = labelledColumns(names, WRONG);
  if (wrong.length > 0) return { ...shared, layout: 'wrong', others: wrong };
  const choices = labelledColumns(names, CHOICE);
  return choices.length > 1 ? { ...shared, layout: 'choices', others: choices } : undefined;
}
