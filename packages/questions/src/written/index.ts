import type { Question } from '@parlor/core/internal';
import { ARTS } from './arts.ts';
import { FOOD } from './food.ts';
import { HISTORY } from './history.ts';
import { LITERATURE } from './literature.ts';
import { MUSIC } from './music.ts';
import { NATURE } from './nature.ts';
import { SCIENCE } from './science.ts';
import { SPORT } from './sport.ts';
import { WORDS } from './words.ts';

const SUBJECTS = {
  history: HISTORY,
  science: SCIENCE,
  nature: NATURE,
  arts: ARTS,
  literature: LITERATURE,
  music: MUSIC,
  sport: SPORT,
  food: FOOD,
  words: WORDS,
};

/** Model-written, as are the difficulties, and not checked against a source. */
export const WRITTEN: readonly (Question & { subject: string })[] = Object.entries(
  SUBJECTS,
).flatMap(([subject, entries]) =>
  entries.map(([difficulty, text, right, ...wrong]) => ({
    subject,
    text,
    right,
    wrong,
    difficulty,
  })),
);
