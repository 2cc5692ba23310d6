import { writeCsv } from '../grid/write.ts';

export const PACK_TEMPLATE: string = writeCsv([
  ['Question', 'Answer', 'Wrong 1', 'Wrong 2', 'Wrong 3', 'Difficulty'],
  [
    'How many pins stand at the start of a bowling frame?',
    'Ten',
    'Eight',
    'Nine',
    'Twelve',
    'easy',
  ],
  [
    'What do bowlers call three strikes in a row?',
    'A turkey',
    'An eagle',
    'A goose',
    'A rooster',
    'medium',
  ],
  ['What do opposite faces of a die add up to?', 'Seven', 'Six', 'Eight', '', 'easy'],
]);
