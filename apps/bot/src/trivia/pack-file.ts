import type { Answer } from '@parlor/client';
import { PACK_COLUMNS } from '@parlor/client';
import { LIMITS } from '@parlor/core/internal';
import { counted } from '@parlor/words';
import { plain, shorten } from '../discord/text.ts';
import type { FileJob, StandingQuestion } from '../files/job.ts';

type Pack = Answer<'addPack'>;

const NUMBERING: StandingQuestion = {
  role: 'choice',
  doubt: {
    question: 'Are the choices counted from 0 or from 1?',
    aboutScores: true,
    choices: [
      { label: 'From 1: the first choice is 1', answers: { countFrom: '1' } },
      { label: 'From 0: the first choice is 0', answers: { countFrom: '0' } },
    ],
  },
};

const LONGEST_QUESTION = 100;
const LONGEST_CHOICE = 40;

function describeQuestion({ text, right, wrong }: Pack['sample'][number]): string {
  return [
    shorten(text, LONGEST_QUESTION),
    `✅ ${shorten(right, LONGEST_CHOICE)}`,
    ...wrong.map((choice) => `❌ ${shorten(choice, LONGEST_CHOICE)}`),
  ].join(' ');
}

function describeCounts({ questions, skipped }: Pack): string {
  const kept = counted(questions, 'question');
  return skipped.length > 0 ? `${kept}, ${skipped.length} skipped` : kept;
}

export const addingPack: FileJob = {
  address: ['parlor', 'add'],
  command: '/parlor pack add',
  largestFile: LIMITS.packBytes,
  saves: true,
  isPublic: false,
  roles: PACK_COLUMNS,
  standingQuestions: [NUMBERING],

  async preview(api, { bytes, options, answers }) {
    const pack = await api.addPack(bytes, { ...answers, name: options.name, preview: 'true' });
    const change = pack.replaced ? 'replace the pack of this name with' : 'add a pack of';
    return {
      counts: `Would ${change} ${describeCounts(pack)}.`,
      sample: pack.sample.map(describeQuestion),
      sections: [],
      reading: pack.reading,
    };
  },

  async finish(api, { bytes, options, answers }) {
    const pack = await api.addPack(bytes, { ...answers, name: options.name });
    const verb = pack.replaced ? 'Replaced' : 'Added';
    const heading = `${verb} **${plain(pack.name)}**: ${describeCounts(pack)}.`;
    return { heading, sections: [], reading: pack.reading };
  },
};
