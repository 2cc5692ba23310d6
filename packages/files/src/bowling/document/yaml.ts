import { LIMITS } from '@parlor/core/internal';
import {
  EVENT_ID,
  type Event,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
} from 'js-yaml';
import type { Budget } from '../../grid/budget.ts';
import { FileRefusal } from '../../grid/refusal.ts';
import { lineCounter } from '../../grid/text.ts';
import type { Context } from '../context.ts';
import { meaningOf } from '../table/headings.ts';
import { type Item, isOneGame, LIST_KEYS, sharedFields } from './items.ts';

/**
 * A value with the line on which it starts. Every scalar stays text, so that `08` and `9-` are read
 * as typed.
 */
interface Node {
  readonly line: number;
  readonly kind: 'scalar' | 'list' | 'map';
  readonly text: string;
  /** A map's keys and values take turns. */
  readonly children: Node[];
}

/** As in `  - X 7/`. */
const LIST_ITEM = /^\s*-(?:\s|$)/;
const LINE_END = /\r\n?|\n/;
const DEEPEST = 16;
const TOP_LINES = 50;
/** Each of these may start a value, which takes memory before we see it. */
const VALUE_STARTS = /[,[{\n\r]|[-?:](?=[\s,\]}])/g;
/** As in `- bowler: Ann` or `  frames:`. */
const KEY_LINE =
  /^(?<indent>\s*)(?<dash>-\s+)?(?:\{\s*)?(?<key>\p{L}[\p{L}\d _]*):(?:\s+(?<value>.*))?$/u;
const REMARK_LINE = /^\s*(?:#|```|%YAML|$)/;
const FENCE = /^```\w*[ \t]*$/gm;
const NO_CHILDREN: Node[] = [];
const NULLS = ['null', '~'];

/**
 * Lines such as `Ann: X 7/` are a map in YAML too, so only what plain lines never have makes a text
 * YAML.
 */
function isYaml(text: string): boolean {
  const top = text.trimStart().slice(0, LIMITS.rowLength).split(LINE_END, TOP_LINES);
  const lines = top.filter((line) => !REMARK_LINE.test(line)).map((line) => line.trimEnd());
  const marked = lines[0] === '---';
  const body = marked ? lines.slice(1) : lines;
  const keys = body.map((line) => KEY_LINE.exec(line.slice(0, LIMITS.sheetLength))?.groups);
  const isHeading = (key = ''): boolean => meaningOf(key).suggests !== undefined;
  const [first] = keys;

  if (body[0]?.startsWith('- ')) return marked || isHeading(first?.key);
  if (!first) return false;
  const opensList = keys.some((line, at) => {
    if (!LIST_KEYS.includes(line?.key?.toLowerCase() ?? '')) return false;
    return line?.value ? line.value.startsWith('[') : LIST_ITEM.test(body[at + 1] ?? '');
  });
  const isOneObject =
    keys.some((line) => meaningOf(line?.key ?? '').suggests === 'sheet') && isHeading(first.key);
  return opensList || isOneObject || (marked && isHeading(first.key));
}

function eventsOf(text: string, budget: Budget): Event[] {
  VALUE_STARTS.lastIndex = 0;
  // Between braces, a comma starts both a key and its value.
  const valuesEach = text.includes('{') ? 2 : 1;
  while (VALUE_STARTS.test(text)) budget.charge('documentValues', valuesEach);
  try {
    return parseEvents(text, { maxDepth: DEEPEST });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const where = error.mark ? ` on line ${error.mark.line + 1}` : '';
    throw new FileRefusal(
      'bad-file',
      `The YAML cannot be read${where}. Check its indents, and put quotes around marks.`,
    );
  }
}

/** The root of each document in a text. */
function documentsOf(text: string, budget: Budget): Node[] {
  const lineAt = lineCounter(text);
  const roots: Node[] = [];
  const open: Node[][] = [];
  // Each event is let go as its node is made, so that both are never held at once.
  const events = eventsOf(text, budget).reverse();
  for (let event = events.pop(); event; event = events.pop()) {
    const siblings = open.at(-1) ?? roots;
    if (event.type === EVENT_ID.ALIAS) {
      throw new FileRefusal(
        'bad-file',
        `Line ${lineAt(event.anchorStart)} of the YAML has an alias. Write its value out.`,
      );
    } else if (event.type === EVENT_ID.DOCUMENT) {
      open.push(roots);
    } else if (event.type === EVENT_ID.POP) {
      open.pop();
    } else if (event.type === EVENT_ID.SCALAR) {
      const value = getScalarValue(text, event);
      const isNull = event.style === SCALAR_STYLE.PLAIN && NULLS.includes(value);
      siblings.push({
        line: lineAt(event.valueStart),
        kind: 'scalar',
        text: isNull ? '' : value,
        children: NO_CHILDREN,
      });
    } else {
      const kind = event.type === EVENT_ID.SEQUENCE ? 'list' : 'map';
      const node: Node = { line: lineAt(event.start), kind, text: '', children: [] };
      siblings.push(node);
      open.push(node.children);
    }
  }
  return roots;
}

function membersOf({ children }: Node): [string, Node][] {
  return children.flatMap((value, at): [string, Node][] =>
    at % 2 === 1 ? [[children[at - 1]?.text ?? '', value]] : [],
  );
}

function plainValue(node: Node): unknown {
  if (node.kind === 'scalar') return node.text;
  if (node.kind === 'list') return node.children.map(plainValue);
  return Object.fromEntries(membersOf(node).map(([key, value]) => [key, plainValue(value)]));
}

function* itemsOf(roots: readonly Node[], context: Context): Generator<Item> {
  for (const root of roots) {
    const members = root.kind === 'map' ? membersOf(root) : [];
    const [, held] =
      members.find(
        ([key, value]) => value.kind === 'list' && LIST_KEYS.includes(key.toLowerCase()),
      ) ?? [];
    const others = members
      .filter(([, value]) => value !== held)
      .map(([key, value]) => [key, plainValue(value)] as const);
    const shared = held ? sharedFields(others, root.line, context) : {};
    const isListOfGames =
      root.kind === 'list' &&
      !isOneGame(root.children.slice(0, LIMITS.sheetLength).map(plainValue));
    const games = held?.children ?? (isListOfGames ? root.children : [root]);
    for (const game of games) {
      if (game.kind !== 'scalar' || game.text) {
        yield { line: game.line, value: plainValue(game), shared };
      }
    }
  }
}

/** The items of a text in YAML, or nothing if it is not. */
export function yamlItems(text: string, context: Context): Iterable<Item> | undefined {
  if (!isYaml(text)) return undefined;
  return itemsOf(documentsOf(text.replace(FENCE, ''), context.budget), context);
}
