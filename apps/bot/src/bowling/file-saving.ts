import type { Answer } from '@parlor/client';
import { BOWLING_COLUMNS } from '@parlor/client';
import { LIMITS } from '@parlor/core/internal';
import { counted } from '@parlor/words';
import { button, rows } from '../discord/components.ts';
import type { FileJob } from '../files/job.ts';
import { describePlace } from '../files/reading.ts';
import type { Section } from '../files/summary.ts';
import { BOWLING_QUESTIONS } from './file-questions.ts';

type Receipt = Answer<'upload'>;

function describeGame({ bowler, date, number, total }: Receipt['sample'][number]): string {
  const parts = [bowler, date ?? 'no date', number === null ? null : `game ${number}`];
  return `${parts.filter((part) => part !== null).join(' · ')}: ${total}`;
}

/** As in `, 2 replaced, 1 skipped`. */
function otherCounts({ replaced, unchanged, removed, skipped }: Receipt): string {
  const counts = {
    replaced,
    'already there': unchanged,
    "of this file's earlier games taken out": removed,
    skipped,
  };
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `, ${count.toLocaleString('en-US')} ${what}`)
    .join('');
}

function remarksSection({ remarks }: Receipt): Section {
  const lines = remarks.map((remark) => `${describePlace(remark)}: ${remark.detail}`);
  return { title: 'Worth a look', lines, most: 8 };
}

export const undoneMessage = ({ games }: Answer<'undoUpload'>): string =>
  `Undone: ${counted(games, 'game')} taken out, and any that they replaced are back.`;

export const savingGames: FileJob = {
  address: ['lanes', 'file', 'save'],
  command: '/lanes file',
  largestFile: LIMITS.fileBytes,
  saves: true,
  isPublic: true,
  roles: BOWLING_COLUMNS,
  standingQuestions: BOWLING_QUESTIONS,

  async preview(api, { bytes, options, answers }) {
    const receipt = await api.upload(bytes, { ...answers, ...options, preview: 'true' });
    return {
      counts: `Would add ${counted(receipt.added, 'game')} to the league${otherCounts(receipt)}.`,
      sample: receipt.sample.map(describeGame),
      sections: [remarksSection(receipt)],
      reading: receipt.reading,
    };
  },

  async finish(api, { bytes, options, answers }) {
    const receipt = await api.upload(bytes, { ...answers, ...options });
    const added = counted(receipt.added, 'game');
    return {
      heading: `🎳 Added **${added}** to the league${otherCounts(receipt)}.`,
      sections: [remarksSection(receipt)],
      reading: receipt.reading,
      rows: receipt.id ? rows(button('Undo upload', ['lanes', 'file', receipt.id], 'danger')) : [],
    };
  },
};
