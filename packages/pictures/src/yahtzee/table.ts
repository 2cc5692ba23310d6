import {
  BONUS_FROM,
  type Box,
  boxName,
  EXTRA_YAHTZEE,
  LOWER_BOXES,
  REROLLS,
  type TableView,
  UPPER_BOXES,
} from '@parlor/core/internal';
import { describeTable } from '@parlor/words';
import { heading } from '../drawing/blocks.ts';
import { die } from '../drawing/die.ts';
import { box, type Child, group, label, type Picture, picture } from '../drawing/svg.ts';
import { drawableName, fitted } from '../drawing/text.ts';
import { COLOR, MARGIN, WIDTH } from '../drawing/theme.ts';

interface Line {
  readonly name: string;
  readonly isTotal?: boolean;
  cell(
    seat: TableView['seats'][number],
    index: number,
  ): { readonly text: string; readonly fill: string };
}

const SHORT_NAMES: Partial<Record<Box, string>> = {
  'three-of-a-kind': '3 of a kind',
  'four-of-a-kind': '4 of a kind',
  'small-straight': 'Sm. straight',
  'large-straight': 'Lg. straight',
};

const INNER = WIDTH - 2 * MARGIN;
const LINE = 35;
const NAMES = 146;
const DIE = 92;

function linesOf({ turn, rules }: TableView): [upper: Line[], lower: Line[]] {
  const boxLine = (name: Box): Line => ({
    name: SHORT_NAMES[name] ?? boxName(name),
    cell({ card }, seat) {
      if (card[name] !== undefined) return { text: String(card[name]), fill: COLOR.cream };
      const points =
        turn?.seat === seat
          ? turn.choices.find((choice) => choice.box === name)?.points
          : undefined;
      return { text: points ? `+${points}` : '', fill: COLOR.mint };
    },
  });
  const sum = (name: string, text: (seat: TableView['seats'][number]) => number): Line => ({
    name,
    cell: (seat) => ({ text: String(text(seat)), fill: COLOR.muted }),
  });
  return [
    [
      ...UPPER_BOXES.map(boxLine),
      sum(`Upper of ${BONUS_FROM}`, ({ upper }) => upper),
      sum('Bonus', ({ bonus }) => bonus),
    ],
    [
      ...LOWER_BOXES.map(boxLine),
      sum('Extras', ({ extraYahtzees }) => extraYahtzees * EXTRA_YAHTZEE[rules]),
    ],
  ];
}

/** A block of the card: a line of names, then a line for each box. */
function block({ seats, turn, winners }: TableView, lines: readonly Line[], width: number): Child {
  const column = (width - NAMES) / seats.length;
  const middle = (seat: number): number => NAMES + (seat + 0.5) * column;
  const lit = turn ? [turn.seat] : winners;
  return [
    lines.map(
      (_, line) =>
        line % 2 === 0 && box(0, (line + 1) * LINE, width, LINE, { rx: 6, fill: COLOR.panel }),
    ),
    seats.length > 1 &&
      lit.map((seat) =>
        box(NAMES + seat * column, 0, column, (lines.length + 1) * LINE, {
          rx: 8,
          fill: 'none',
          stroke: COLOR.gold,
          'stroke-width': 2,
        }),
      ),
    seats.map(({ name }, seat) =>
      fitted(drawableName(name), {
        x: middle(seat),
        y: 26,
        width: column - 5,
        anchor: 'middle',
        fill: lit.includes(seat) ? COLOR.gold : COLOR.muted,
      }),
    ),
    lines.map(({ name, isTotal, cell }, line) => {
      const y = (line + 1) * LINE + 26;
      return [
        label(name, { x: 8, y, fill: isTotal ? COLOR.gold : COLOR.muted }),
        seats.map((seat, index) => {
          const { text, fill } = cell(seat, index);
          return text && label(text, { x: middle(index), y, size: 25, anchor: 'middle', fill });
        }),
      ];
    }),
  ];
}

/** Which dice are held is not drawn, so that holding one needs no new picture. */
export function yahtzeePicture(table: TableView, withDice = true): Picture {
  const { turn, seats, rules } = table;
  const [upper, lower] = linesOf(table);
  const total: Line = {
    name: 'Total',
    isTotal: true,
    cell: (seat) => ({ text: String(seat.total), fill: COLOR.gold }),
  };
  // One or two seats leave room for the card's halves side by side, which keeps it short on a
  // phone.
  const blocks = seats.length <= 2 ? [upper, [...lower, total]] : [[...upper, ...lower, total]];
  const width = (INNER - 12 * (blocks.length - 1)) / blocks.length;
  const dice = withDice ? turn?.dice : undefined;
  const top = dice ? 232 : 108;
  const mostLines = Math.max(...blocks.map(({ length }) => length));
  const height = top + (mostLines + 1) * LINE + MARGIN;

  const standing = describeTable(table, drawableName);
  const subtitle = turn
    ? `Round ${turn.round} of 13 · roll ${REROLLS + 1 - turn.rollsLeft} of 3 · ${rules} rules`
    : standing;
  const title = turn ? `${drawableName(seats[turn.seat]?.name ?? '')} to play` : 'Yahtzee';
  const cards = seats.map(({ name, total }) => `${name} has ${total}.`).join(' ');
  const spokenDice = turn ? ` Dice: ${turn.dice.join(', ')}.` : '';
  return picture(
    {
      description: `Yahtzee. ${describeTable(table)}${spokenDice} ${cards}`,
      height,
    },
    heading(title, subtitle),
    dice && box(MARGIN, 104, INNER, 120, { rx: 16, fill: COLOR.felt }),
    dice?.map((face, place) => die(face, MARGIN + 18 + place * (DIE + 24), 116, DIE)),
    blocks.map((lines, index) =>
      group(MARGIN + index * (width + 12), top, block(table, lines, width)),
    ),
  );
}
