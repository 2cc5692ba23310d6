// Everything here is promised for good. What only Parlor's own apps need goes in internal.ts.
export type { Card, CardFrame, CardStats } from './bowling/card.ts';
export type { BowlingRules } from './bowling/rules.ts';
export { scoreSheet } from './bowling/sheet.ts';
export type { SheetError } from './bowling/verdict.ts';
export { commitmentOf, rollDice, type Seeds } from './fair/dice.ts';
export type { Result } from './result.ts';
export { type Box, scoreDice } from './yahtzee/boxes.ts';
