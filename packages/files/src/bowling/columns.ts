import { FRAMES, LIMITS } from '@parlor/core/internal';

/** Each role's headings, the surest first. */
const HEADINGS = {
  player:
    /^(?:(bowlers?(?:name)?)|(players?(?:name)?)|((?:full)?name|spieler|joueur|jugador|nom|nombre)|(who|member|person|user(?:name)?))$/,
  date: /^(?:((?:game|match)?date(?:bowled|played|time)?|datum|fecha)|(played(?:on|at)?|when|timestamp)|(day))$/,
  number: /^(?:(game(?:no|nr|num|number))|(game|gm|spiel))$/,
  rules: /^(rules?|ruleset)$/,
  sheet:
    /^(?:((?:score|game)?sheets?)|(rolls|balls|throws|marks|notation|line(?:score)?|scorecard|gamestring|sequence|input)|(frames|card))$/,
  total:
    /^(?:(scratch(?:score|total)?)|((?:game|final|total|recorded|expected)?(?:total|scores?)|totalpins)|(result|final|expected|pinfall|pins|points|punkte))$/,
} as const;
type Role = keyof typeof HEADINGS;
const ROLES: readonly Role[] = ['player', 'date', 'number', 'rules', 'sheet', 'total'];

const BALL = '(?:ball|throw|roll|shot|bowl|b|t|r)';
const FRAME = '(?:frame|frm|fr|f)';
const BOX = new RegExp(
  `^(?:${FRAME}(\\d\\d?)(?:${BALL}|_)?0?([1-3abc])|(\\d\\d?)(?:${BALL}|_)?([abc]|(?<=\\D)[1-3]))$`,
);
const BALL_FIRST = new RegExp(`^${BALL}([1-3])${FRAME}(\\d\\d?)$`);
const WHOLE_FRAME = new RegExp(`^(?:${FRAME}(\\d\\d?)|(\\d\\d?)(?:st|nd|rd|th)?(?:frame)?)$`);
const ONE_BALL = new RegExp(`^${BALL}(\\d\\d?)$`);
const ONE_GAME = /^(?:game|gm|g|score)(\d\d?)(?:score)?$/;
const FILL = /^(?:bonus|fill|extra)(?:ball|roll|throw)?s?[12]?$/;
const MOST_FRAMES = 12;
const MOST_BALLS = 22;

/** Which column holds what. A column that the header skips is -1, and reads as empty. */
export interface Columns {
  readonly roles: Partial<Record<Role, number>>;
  /** For each frame, the column of each ball. */
  readonly boxes: readonly (readonly number[])[];
  readonly frames: readonly number[];
  readonly balls: readonly number[];
  /** As in Game 1, Game 2, Game 3. */
  readonly games: readonly number[];
  readonly width: number;
  /** How many headings were understood. */
  readonly known: number;
}

function keyOf(heading: string): string {
  const text = heading.slice(0, LIMITS.nameLength).normalize('NFKD').toLowerCase();
  const words = text.replace(/\(\D*\)|\[\D*\]/g, '').replace(/(?<=\d)[^a-z\d]+(?=\d)/g, '~');
  return words.replace(/[^a-z\d~]/g, '').replaceAll('~', '_');
}

function bestColumn(keys: readonly string[], pattern: RegExp): number | undefined {
  const ranks = keys.map((key) => pattern.exec(key)?.findLastIndex(Boolean) ?? Number.POSITIVE_INFINITY);
  const best = ranks.reduce((least, rank) => Math.min(least, rank), Number.POSITIVE_INFINITY);
  return Number.isFinite(best) ? ranks.indexOf(best) : undefined;
}

/** The columns of headings numbered from 1, in that order. */
function numbered(keys: readonly string[], pattern: RegExp, most: number): number[] {
  const numbers = keys.map((key) => Number(pattern.exec(key)?.findLast(Boolean) ?? 0));
  const columns = Array.from({ length: most }, (_, index) => numbers.indexOf(index + 1));
  return columns.slice(0, columns.findLastIndex((column) => column >= 0) + 1);
}

function namedBoxes(keys: readonly string[]): number[][] {
  const boxes = Array.from({ length: MOST_FRAMES }, () => [-1, -1, -1]);
  keys.forEach((key, column) => {
    if (WHOLE_FRAME.test(key)) return;
    const [, frame, ball = ''] = BOX.exec(key.replace(BALL_FIRST, 'f$2b$1'))?.filter(Boolean) ?? [];
    const balls = boxes[Number(frame) - 1];
    const index = '123abc'.indexOf(ball) % 3;
    if (balls?.[index] === -1) balls[index] = column;
  });
  if (boxes.flat().filter((column) => column >= 0).length < 2) return [];
  const [first = -1, second = -1, ...fills] = boxes.slice(FRAMES - 1).flat();
  return [...boxes.slice(0, FRAMES - 1), [first, second, ...fills.filter((column) => column >= 0)]];
}

/** A frame's heading may be merged across its balls, which leaves the next one empty. */
function mergedBoxes(keys: readonly string[], frames: readonly number[]): number[][] {
  const spans = (column: number, by: number): boolean => !keys[column + by] || keys[column + by] === keys[column];
  if (frames.length !== FRAMES || !frames.every((column) => column >= 0 && spans(column, 1))) return [];
  return frames.map((at, index) => (index === FRAMES - 1 && spans(at, 2) ? [at, at + 1, at + 2] : [at, at + 1]));
}

export function columnsOf(headings: readonly string[]): Columns {
  const keys = headings.map(keyOf);
  const roles: Columns['roles'] = {};
  for (const role of ROLES) {
    const column = bestColumn(keys, HEADINGS[role]);
    if (column !== undefined) roles[role] = column;
  }
  const series = (columns: number[], least: number): number[] =>
    columns[0] !== -1 && columns.filter((column) => column >= 0).length >= least ? columns : [];
  const counted = series(numbered(keys, /^(\d\d?)$/, MOST_BALLS), MOST_FRAMES + 1);
  const balls = counted.length > 0 ? counted : series(numbered(keys, ONE_BALL, MOST_BALLS), 4);
  const frames = counted.length > 0 ? [] : series(numbered(keys, WHOLE_FRAME, MOST_FRAMES), 3);
  const fills = keys.flatMap((key, column) => (FILL.test(key) ? [column] : [])).slice(0, 2);
  const named = namedBoxes(keys);
  const boxes = named.length > 0 ? named : mergedBoxes(keys, frames);
  boxes.at(-1)?.push(...fills);
  if (frames.length === FRAMES) frames.push(...fills);
  if (balls.length > 0) balls.push(...fills);
  const games = series(numbered(keys, ONE_GAME, MOST_FRAMES), 1);
  const used = new Set([...Object.values(roles), ...named.flat(), ...frames, ...balls, ...games, -1]);
  const width = Math.max(headings.length, ...boxes.flat().map((column) => column + 1));
  return { roles, boxes, frames, balls, games, width, known: used.size - 1 };
}

/** Whether each ball or frame has a column of its own. */
export function isSpread({ boxes, frames, balls }: Columns): boolean {
  return boxes.length + frames.length + balls.length > 0;
}
