import type { Answer, Api } from '@parlor/client';
import { BOWLING_COLUMNS } from '@parlor/client';
import { LIMITS } from '@parlor/core/internal';
import { counted } from '@parlor/words';
import type { FileJob, SentFile } from '../files/job.ts';
import { describePlace } from '../files/reading.ts';
import { BOWLING_QUESTIONS } from './file-questions.ts';

type Line = Answer<'scoreFile'>['games'][number];

const MOST_SCORES = 40;

function describeLine(line: Line): string {
  const place = line.player ? `${describePlace(line)}, ${line.player}` : describePlace(line);
  if ('error' in line) return `${place}: ${line.error.detail}`;

  let text = `${place}: ${line.total}`;
  if (!line.complete) text += ' so far';
  if (line.recorded !== undefined) text += `, but the file says ${line.recorded}`;
  if (line.notice) text += `. ${line.notice}`;
  return text;
}

const needsALook = (line: Line): boolean => 'error' in line || line.recorded !== undefined;

async function score(api: Api, { bytes, options, answers }: SentFile) {
  const { games, reading } = await api.scoreFile(bytes, { ...answers, rules: options.rules });
  const bad = games.filter((line) => 'error' in line).length;
  return {
    reading,
    games,
    scored: counted(games.length - bad, 'game'),
    unread: bad > 0 ? ` ${counted(bad, 'line')} could not be read.` : '',
    troubled: games.filter(needsALook).map(describeLine),
    sound: games.filter((line) => !needsALook(line)).map(describeLine),
  };
}

export const scoringGames: FileJob = {
  address: ['lanes', 'file', 'score'],
  command: '/lanes file',
  largestFile: LIMITS.fileBytes,
  saves: false,
  isPublic: true,
  roles: BOWLING_COLUMNS,
  standingQuestions: BOWLING_QUESTIONS,

  async preview(api, file) {
    const { reading, scored, unread, troubled, sound } = await score(api, file);
    const trouble = { title: 'Worth a look', lines: troubled, most: 5 };
    return {
      counts: `Would score ${scored}.${unread}`,
      sample: sound,
      sections: [trouble],
      reading,
    };
  },

  async finish(api, file) {
    const { reading, games, scored, unread, troubled, sound } = await score(api, file);
    const scores = {
      lines: [...troubled, ...sound],
      inReport: games.map(describeLine),
      most: MOST_SCORES,
    };
    return { heading: `🎳 Scored **${scored}**.${unread}`, sections: [scores], reading };
  },
};
