import { countMark, DASH, FOUL, type Mark, SPARE, STRIKE } from './mark.ts';

/** What stands between a token and the one before it. Bars, semicolons and brackets are hard. */
export const Gap = { none: 0, soft: 1, hard: 2 } as const;
export type Gap = (typeof Gap)[keyof typeof Gap];

export interface Token {
  /** `pad` fills the empty box beside a strike. */
  readonly mark: Mark | 'pad' | 'unknown';
  /** Where it starts in the text. */
  readonly at: number;
  readonly gap: Gap;
}

/** Phones turn `--` into this. */
export const EM_DASH = '—';
export const SPACE_CODE = 32;

const ONE = countMark(1);
const ZERO = countMark(0);

const MEANINGS: (Token['mark'] | Gap | undefined)[] = new Array(128).fill(undefined);

function define(characters: string, meaning: Token['mark'] | Gap): void {
  for (const character of characters) MEANINGS[character.charCodeAt(0)] = meaning;
}

const ALIASES = new Map<string, string>();

function alias(characters: string, plain: string): void {
  for (const character of characters) ALIASES.set(character, plain);
}

for (let pins = 0; pins <= 9; pins++) define(String(pins), countMark(pins));
define('Xx', STRIKE);
define('/', SPARE);
define('-', DASH);
define('Gg', countMark(0));
define('Ff', FOUL);
define('_', 'pad');
define(' \t\r\n,\'"`', Gap.soft);
define('|;[](){}', Gap.hard);
// The last two are Cyrillic, which a phone's keyboard may be set to.
alias('×✕✖Хх', 'X');
alias('‐‑‒–—―−', '-');
alias('⁄∕', '/');
alias('‘’“”„«»、', ' ');

const CIRCLED = '⓪①②③④⑤⑥⑦⑧⑨⑩';
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const SPLIT = /s\d|\(\d\)/iy;

function rareMeaning(character: string): Token['mark'] | Gap {
  if (CIRCLED.includes(character)) return countMark(CIRCLED.indexOf(character), true);
  if (INVISIBLE.test(character)) return Gap.none;
  const isSpaceOrWide = /[\s！-～]/.test(character);
  const plain = isSpaceOrWide ? character.normalize('NFKC') : ALIASES.get(character);
  if (plain === undefined) return 'unknown';
  return MEANINGS[plain.charCodeAt(0)] ?? 'unknown';
}

/** What the characters beyond ASCII mean, as they are met. There are at most 65,536 of them. */
const rareMeanings = new Map<number, Token['mark'] | Gap>();

function meaningOf(code: number): Token['mark'] | Gap {
  if (code < MEANINGS.length) return MEANINGS[code] ?? 'unknown';
  let meaning = rareMeanings.get(code);
  if (meaning === undefined) {
    meaning = rareMeaning(String.fromCharCode(code));
    rareMeanings.set(code, meaning);
  }
  return meaning;
}

function splitLength(text: string, at: number): number {
  SPLIT.lastIndex = at;
  return SPLIT.test(text) ? SPLIT.lastIndex - at : 0;
}

/** Cuts a sheet into marks, each with its place and the gap before it. */
export function tokenize(text: string, emDashIsTwo = false): Token[] {
  const tokens: Token[] = [];
  let gap: Gap = Gap.none;
  for (let at = 0; at < text.length; at++) {
    const meaning = meaningOf(text.charCodeAt(at));
    const split = meaning === 'unknown' || meaning === Gap.hard ? splitLength(text, at) : 0;
    if (split > 0) {
      tokens.push({ mark: countMark(Number(text[at + 1]), true), at, gap });
      at += split - 1;
    } else if (typeof meaning === 'number') {
      if (meaning > gap && tokens.length > 0) gap = meaning;
      continue;
    } else {
      tokens.push({ mark: meaning, at, gap });
      if (emDashIsTwo && text[at] === EM_DASH) tokens.push({ mark: DASH, at, gap: Gap.none });
    }
    gap = Gap.none;
  }
  return tokens;
}

/** Whether the token at `index` and the next are the digits of a 10. */
export function isTen(tokens: readonly Token[], index: number): boolean {
  if (tokens[index]?.mark !== ONE) return false;
  const next = tokens[index + 1];
  return next?.mark === ZERO && next.gap === Gap.none;
}

/** Whether the token at `index` is the last of its word. */
export function endsWord(tokens: readonly Token[], index: number): boolean {
  return tokens[index + 1]?.gap !== Gap.none;
}

/** The mark that an ASCII character is by itself, if it is one. */
export function plainMark(code: number): Mark | undefined {
  const meaning = code < MEANINGS.length ? MEANINGS[code] : undefined;
  return typeof meaning === 'object' ? meaning : undefined;
}
