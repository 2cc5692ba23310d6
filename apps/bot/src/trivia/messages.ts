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
  const lines = [
    `🎤 **Question ${question.number} of ${QUESTIONS}.** ${plain(question.text)}`,
    ...question.choices.map((choice, at) => `**${letterOf(at)}** ${plain(choice)}`),
  ];
  if (party?.deadline) {
    const timeIsUp = relativeTime(party.deadline);
    lines.push(`-# Everyone can answer, unseen by the others. Time is up ${timeIsUp}.`);
  }
  // A party's message is for everyone, so it cannot speak of one player's paying shows.
  if (!pays && !party) lines.push("-# This one is for fun: today's paying shows are used up.");
  return lines;
}

function soloLines(show: Show): string[] {
  const { last, status, balance } = show;
  const lines: string[] = [];
  if (last) {
    const icon = last.right ? '✅' : '❌';
    lines.push(`${icon} ${plain(describeVerdict(last))}`);
  }
  lines.push(...questionLines(show));
  if (status === 'over') {
    lines.push(`🏁 **${describePrize(show)}** Wallet: **${formatDollars(balance)}**.`);
  }
  return lines;
}

function partyLines(show: Show): string[] {
  const { question, last, party, status } = show;
  if (question) return questionLines(show);
  if (!last || !party) return ['🏁 **The show ended before anyone answered.**'];

  const rightAnswers = last.counts[LETTERS.indexOf(last.answer)];
  const allAnswers = last.counts.reduce((sum, count) => sum + count, 0);
  const tally = `${rightAnswers} of ${counted(allAnswers, 'answer')}`;
  const lines = [`✅ ${plain(last.text)} **${plain(rightChoice(last))}** (${tally})`];
  if (status === 'over') lines.push('🏁 **The show is over.**');
  for (const { rank, name, right, prize } of party.scores) {
    const paid = prize ? `, wins ${formatDollars(prize)}` : '';
    lines.push(`\`${rank}\` ${plain(shorten(name, 32))}: **${right}**${paid}`);
  }
  if (status === 'over' && !party.collects) lines.push('-# The prizes are in your wallets.');
  return lines;
}

function controls({ id, question, last, party, status }: Show): Row[] {
  const to = (action: string, number: number) => ['trivia', id, action, number];
  if (question) {
    const action = party ? 'vote' : 'answer';
    const buttons = LETTERS.slice(0, question.choices.length).map((letter) =>
      button(letter.toUpperCase(), [...to(action, question.number), letter], 'main'),
    );
    if (party) buttons.push(button('Reveal', to('reveal', question.number)));
    return rows(...buttons);
  }
  if (status === 'open') {
    const next = last ? last.number + 1 : 1;
    return rows(
      button('Next question', to('next', next), 'main'),
      button('End show', to('end', next)),
    );
  }
  if (!party) return rows(button('New show', to('again', 0), 'main'));
  if (!last) return [];
  // A party that has paid by itself answers `collect` too, with the player's own result.
  const label = party.collects ? 'Collect my prize' : 'How did I do?';
  return rows(button(label, to('collect', 0), 'good'));
}

export async function showMessage(api: Api, show: Show): Promise<Reply> {
  const path = pictureOnStage(show);
  // The move has been made, so a picture that fails to load must not turn the reply into an error.
  const art = path ? await api.picture(path).catch(() => undefined) : undefined;
  const lines = show.party ? partyLines(show) : soloLines(show);
  return {
    content: shorten(lines.join('\n'), LONGEST_MESSAGE),
    picture: stagePicture(show, art),
    rows: controls(show),
    audience: show.privateSolo && !show.party ? 'player' : 'everyone',
  };
}
