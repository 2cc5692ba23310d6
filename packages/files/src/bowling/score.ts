import {
  type BowlingRules,
  badFrame,
  type Card,
  FRAMES,
  type FrameCells,
  type FrameHabits,
  type FramesError,
  isGameTotal,
  isWholeSheet,
  ok,
  type Result,
  scoreBalls,
  scoreBoxes,
  scoreFrameCells,
  scoreSheet,
} from '@parlor/core/internal';
import { quoted } from '../reading/words.ts';
import { plainCell, severalTotals } from './cell.ts';
import { droppedZero, findSpreadsheetDamage } from './damage.ts';

// Core scores a game in each of its forms. These first make sure that no spreadsheet has rewritten
// its cells.

/** As in `150`, or `1500` by a slip. More digits are a sheet. */
const MEANT_AS_A_TOTAL = /^\d{1,5}$/;

export type ScoreError = FramesError & { readonly position?: number };

/** A game's card, or its total where the file gives no more. */
export type Score = Result<Card | number, ScoreError>;

export function badGame(detail: string): Score {
  return { ok: false, error: { code: 'bad-sheet', detail } };
}

export const isWhole = (score: Score): boolean =>
  score.ok && typeof score.value !== 'number' && score.value.complete;

function firstDamage(cells: readonly string[]): string | undefined {
  for (const cell of cells) {
    const damage = findSpreadsheetDamage(cell);
    if (damage) return damage;
  }
  return undefined;
}

export function refuseDamaged(cells: readonly string[]): Score | undefined {
  const damage = firstDamage(cells);
  return damage ? badGame(damage) : undefined;
}

function refuseDamagedFrame(frames: readonly (readonly string[])[]): Score | undefined {
  for (const [index, cells] of frames.entries()) {
    const damage = firstDamage(cells);
    if (damage) return badFrame(Math.min(index + 1, FRAMES), damage);
  }
  return undefined;
}

/** Scores a cell that holds a whole game: its sheet, or its total. */
export function scoreOneCell(cell: string, rules: BowlingRules): Score {
  const text = plainCell(cell);
  if (severalTotals(text)) {
    const advice = 'Give each its own column, under a header such as Bowler, Game 1, Game 2.';
    return badGame(`${quoted(text)} looks like several totals. ${advice}`);
  }
  if (!MEANT_AS_A_TOTAL.test(text)) return refuseDamaged([text]) ?? scoreSheet(text, rules);
  if (isGameTotal(Number(text))) return ok(Number(text));
  return badGame(
    `${text} is more than a game's total can be. If it is a sheet, put spaces between its frames.`,
  );
}

/** Whether `scoreOneCell` would give a whole game's card. */
export function holdsWholeGame(cell: string, rules: BowlingRules): boolean {
  const text = plainCell(cell);
  return !severalTotals(text) && !findSpreadsheetDamage(text) && isWholeSheet(text, rules);
}

export function scoreBoxCells(frames: readonly (readonly string[])[], rules: BowlingRules): Score {
  return refuseDamagedFrame(frames) ?? scoreBoxes(frames, rules);
}

export function scoreBallCells(
  balls: readonly string[],
  padded: boolean,
  rules: BowlingRules,
): Score {
  return refuseDamaged(balls) ?? scoreBalls(balls, padded, rules);
}

export function scoreFrames(game: FrameCells, habits: FrameHabits, rules: BowlingRules): Score {
  const refusal = refuseDamagedFrame(game.cells.map((cell) => [cell]));
  if (refusal) return refusal;

  const score = scoreFrameCells(game, habits, rules);
  if (!score.ok) {
    const { frame = 0 } = score.error;
    const hint = droppedZero(game.cells[frame - 1] ?? '');
    return hint ? badFrame(frame, `The second ball is missing. ${hint}`) : score;
  }
  const hint = score.value.complete ? undefined : droppedZero(game.cells[FRAMES - 1] ?? '');
  return hint
    ? ok({ ...score.value, notice: `Frame ${FRAMES}: The second ball is missing. ${hint}` })
    : score;
}
