import type { BowlingRules } from '@parlor/core/internal';
import {
  type Answers,
  type Doubt,
  describePlace,
  type FileError,
  type GameLine,
  type Reading,
  readGames,
  type ScoredLine,
} from '@parlor/files';

function summary({ total, player, complete }: ScoredLine): string {
  return [String(total), player, complete ? '' : '(unfinished)'].filter(Boolean).join('\t');
}

function remarks(game: GameLine): string[] {
  if ('error' in game) return [game.error.detail];
  const differs =
    game.recorded === undefined
      ? ''
      : `The file says ${game.recorded}, but the game scores ${game.total}.`;
  return [differs, game.card?.notice ?? '', game.dateError ?? ''].filter(Boolean);
}

/** A word as a shell needs it, so that a heading can be pasted back and never runs. */
function shellWord(word: string): string {
  return /^[\w:.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function flagsFor({ column = [], dateOrder, ten, miss }: Answers): string {
  const flags = [
    ...column.map((claim) => ['column', claim]),
    ['date-order', dateOrder],
    ['ten', ten],
    ['miss', miss],
  ];
  return flags
    .flatMap(([name, value]) => (value ? [`--${name} ${shellWord(value)}`] : []))
    .join(' ');
}

function describeDoubt({ question, choices }: Doubt): string[] {
  return [
    question,
    ...choices.map(({ label, answers }) => `  ${label}\n      ${flagsFor(answers)}`),
  ];
}

/** Says which columns were used, if any was not. */
function describeColumns({ columns }: Reading): string[] {
  const unused = columns.filter(({ role }) => role === null).map(({ heading }) => heading);
  if (unused.length === 0) return [];
  const byRole = new Map<string, string[]>();
  for (const { heading, role } of columns) {
    if (!role) continue;
    const earlier = byRole.get(role) ?? [];
    byRole.set(role, [...earlier, heading]);
  }
  const used = [...byRole].map(([role, headings]) => `${headings.join(', ')} (${role})`);
  return [`Read: ${used.join('; ') || 'no column'}.`, `Not read: ${unused.join(', ')}.`];
}

function describeRefusal({ code, detail, reading, unknownHeadings }: FileError): string {
  if (code !== 'unclear-file' || !reading) return detail;
  const asked = reading.doubts.filter(({ aboutScores }) => aboutScores);
  const headings = reading.columns.map(({ heading }) => heading).join(', ');
  const columns = `The file's columns are: ${headings || 'none'}. Name one as in --column total:Pins.`;
  if (asked.length === 0 || unknownHeadings) return `${detail}\n${columns}`;
  return [...asked.flatMap(describeDoubt), 'Run this again with your answer.'].join('\n');
}

export interface FileOptions {
  readonly rules: BowlingRules;
  readonly json: boolean;
  readonly answers: Answers;
}

export function printGames(bytes: Uint8Array, { rules, json, answers }: FileOptions): void {
  const read = readGames(bytes, { rules, answers });
  if (!read.ok) throw new Error(describeRefusal(read.error));
  const { games, reading } = read.value;
  const scored = games.filter((game) => 'total' in game);
  if (json) console.log(JSON.stringify({ games, reading }, null, 2));
  else if (scored.length > 0) console.log(scored.map(summary).join('\n'));

  const ofGames = games.flatMap((game) =>
    remarks(game).map((remark) => `${describePlace(game)}: ${remark}`),
  );
  const ofReading = [
    ...reading.leftOut.map((row) => `${describePlace(row)} is left out. ${row.reason}`),
    ...describeColumns(reading),
    ...reading.notes,
    ...reading.doubts.flatMap(describeDoubt),
  ];
  const notes = json ? ofGames : [...ofGames, ...ofReading];
  if (notes.length > 0) console.error(notes.join('\n'));
  if (scored.length < games.length) process.exitCode = 1;
}
