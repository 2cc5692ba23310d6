import type { Answer, Api } from '@parlor/client';
import { formatDollars, LETTERS, QUESTIONS } from '@parlor/core/internal';
import { pictureOnStage, stagePicture } from '@parlor/pictures';
import { counted, describePrize, describeVerdict, letterOf, rightChoice } from '@parlor/words';
import type { Reply, Row } from '../discord/command.ts';
import { button, rows } from '../discord/components.ts';
import { plain, relativeTime, shorten } from '../discord/text.ts';

export type Show = Answer<'show'>;

export const LONGEST_MESSAGE = 2000;

function questionLines({ question, party, pays }: Show): string[] {
  if (!question) return [];
  return [
    `🎤 **Question ${question.number} of ${QUESTIONS}.** ${plain(question.text)}`,
    ...question.choices.map((choice, at) => `**${letterOf(at)}** ${plain(choice)}`),
    ...(party?.deadline
      ? [
          `-# Everyone can answer, unseen by the others. Time is up ${relativeTime(party.deadline)}.`,
        ]
      : []),
    ...(pays ? [] : ["-# This one is for fun: today's paying shows are used up."]),
  ];
}

function soloLines(show: Show): string[] {
  const { last, status, balance } = show;
  const verdict = last ? [`${last.right ? '✅' : '❌'} ${plain(describeVerdict(last))}`] : [];
  const ending =
    status === 'over'
      ? [`🏁 **${describePrize(show)}** Wallet: **${formatDollars(balance)}**.`]
      : [];
  return [...verdict, ...questionLines(show), ...ending];
}

function partyLines(show: Show): string[] {
  const { question, last, party, status } = show;
  if (question || !last || !party) return questionLines(show);
  const right = last.counts[LETTERS.indexOf(last.answer)];
  const answers = counted(
    last.counts.reduce((sum, count) => sum + count, 0),
    'answer',
  );
  return [
    `✅ ${plain(last.text)} **${plain(rightChoice(last))}** (${right} of ${answers})`,
    ...(status === 'over' ? ['🏁 **The show is over.**'] : []),
    ...party.scores.map(
      ({ rank, name, right }) => `\`${rank}\` ${plain(shorten(name, 32))}: **${right}**`,
    ),
  ];
}

function controls({ id, question, last, party, status }: Show): Row[] {
  const to = (action: string, number: number, ...more: string[]) => [
    'trivia',
    id,
    action,
    number,
    ...more,
  ];
  if (question) {
    const answers = question.choices.map((_, at) =>
      button(
        letterOf(at),
        to(party ? 'vote' : 'answer', question.number, LETTERS[at] ?? ''),
        'main',
      ),
    );
    return rows(...answers, ...(party ? [button('Reveal', to('reveal', question.number))] : []));
  }
  const next = (last?.number ?? 0) + 1;
  if (status === 'open')
    return rows(
      button('Next question', to('next', next), 'main'),
      button('End show', to('end', next)),
    );
  if (party) return last ? rows(button('Collect my prize', to('collect', 0), 'good')) : [];
  return rows(button('New show', to('again', 0), 'main'));
}

export async function showMessage(api: Api, show: Show): Promise<Reply> {
  const path = pictureOnStage(show);
  // The move is made by now, so a picture that cannot be had must not turn the reply into an error.
  const art = path ? await api.picture(path).catch(() => undefined) : undefined;
  const content = (show.party ? partyLines(show) : soloLines(show)).join('\n');
  return {
    content: shorten(content, LONGEST_MESSAGE),
    picture: stagePicture(show, art),
    rows: controls(show),
    audience: show.privateSolo && !show.party ? 'player' : 'everyone',
  };
}
