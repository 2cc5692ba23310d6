import { DEFAULT_SETTINGS, LIMITS } from '@parlor/core/internal';
import { expect, test } from 'vitest';
import { expectLegible, HOSTILE_NAMES } from '../testing/legible.ts';
import { stagePicture } from './stage.ts';

const show = {
  ladder: DEFAULT_SETTINGS.ladder,
  pays: true,
  marks: [true, false],
  rightCount: 1,
  prize: null,
  party: null,
  question: null,
};

test.each(['W', '李', 'wide words ', '</text>'])(
  'the longest question of %j fits uncut, in every scene',
  (unit) => {
    const text = (length) => unit.repeat(length).slice(0, length);
    const question = {
      number: 3,
      subject: 'pack',
      text: text(LIMITS.questionLength),
      choices: Array(4).fill(text(LIMITS.choiceLength)),
    };
    const last = { ...question, answer: 'd', right: false, counts: [1000, 0, 0, 0] };
    const party = {
      scores: HOSTILE_NAMES.map((name) => ({ rank: 1, name, right: 5, prize: 10 ** 15 })),
    };
    for (const scene of [
      { question, last },
      { last, party },
      { last, prize: 10 ** 15 },
    ]) {
      const picture = stagePicture({ ...show, ...scene });
      expectLegible(picture);
      expect(picture.svg).not.toContain('…');
    }
  },
);
