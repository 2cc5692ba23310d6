import { folded, quoted } from './draft.ts';

const POINTER = /^(?:(?:option|choice|answer) ?)?\(?(?:([a-h])|([1-8])(?:[.,]0+)?)[.):]?$/i;
const LABELLED = /^\(?([a-h1-8])(?:[.):]| -) ?(.+)$/i;

function placeOf(label: string): number {
  return /\d/.test(label) ? Number(label) - 1 : 'abcdefgh'.indexOf(label.toLowerCase());
}

function spelled(answer: string, choices: readonly string[]): number[] {
  if (choices.includes(answer)) return [choices.indexOf(answer)];
  return choices.flatMap((choice, place) => (folded(choice) === folded(answer) ? [place] : []));
}

function pointed(answer: string, choices: readonly string[]): number[] {
  const [, letter, number] = POINTER.exec(answer.normalize('NFKC')) ?? [];
  const bare = letter ?? number;
  if (bare) return choices[placeOf(bare)] ? [placeOf(bare)] : [];
  const [, label, text] = LABELLED.exec(answer) ?? [];
  return label && text && folded(choices[placeOf(label)] ?? '') === folded(text) ? [placeOf(label)] : [];
}

/** The place of the choice that a Correct cell names by its letter, its number or its text. */
export function rightPlace(answer: string, choices: readonly string[]): { place: number } | { reason: string } {
  if (!answer) return { reason: 'There is no right answer.' };
  const [place, rival] = new Set([...spelled(answer, choices), ...pointed(answer, choices)]);
  if (place === undefined) return { reason: `The right answer ${quoted(answer)} is not one of the choices.` };
  if (rival === undefined) return { place };
  const [one, other] = [place, rival].map((at) => quoted(choices[at] ?? ''));
  const example = quoted(`Option ${'ABCDEFGH'.charAt(place)}`);
  return { reason: `The right answer ${quoted(answer)} could mean ${one} or ${other}. Write it like ${example}.` };
}
