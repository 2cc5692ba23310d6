import type { Answer } from '@parlor/client';
import { boxName, COMPUTER_NAMES, COMPUTERS, EXTRA_YAHTZEE, LIMITS } from '@parlor/core/internal';
import { reviewPicture, yahtzeePicture } from '@parlor/pictures';
import {
  describeMistake,
  describePlay,
  describeReview,
  describeTable,
  describeTurn,
} from '@parlor/words';
import { privately, type Reply, type Row } from '../discord/command.ts';
import { button, menu, rows } from '../discord/components.ts';
import { plain, shorten } from '../discord/text.ts';

type Game = Answer<'yahtzee'>;
type Turn = NonNullable<Game['turn']>;

export const COMPUTER_STYLES = {
  'in-order': 'Easy: fills the boxes from the top',
  greedy: 'Fair: takes the most points now',
  optimal: 'Hard: plays perfectly',
} as const;

const HINTS = 4;
const nameIn = (name: string): string => `**${plain(shorten(name, 32))}**`;

function countPeople({ seats }: Game): number {
  return seats.filter(({ computer }) => computer === null).length;
}

function waitingMessage({ id, seats, rules, proof }: Game): Reply {
  const full = seats.length >= LIMITS.seats;
  const to = (action: string) => ['yahtzee', id, action];
  const computers = COMPUTERS.map((value) => ({
    value,
    label: COMPUTER_NAMES[value],
    description: COMPUTER_STYLES[value],
  }));
  return {
    content:
      `🎲 **Yahtzee**, ${rules} rules: ${seats.length} of ${LIMITS.seats} seats are taken.\n` +
      `${seats.map(({ name, computer }) => (computer ? '🤖 ' : '') + nameIn(name)).join(', ')}\n-# The dice's commitment: ${proof.commitment}`,
    rows: [
      ...rows(
        button('Join', to('join'), 'good', full),
        button('Leave', to('leave')),
        button('Begin', to('begin'), 'main'),
      ),
      ...(full ? [] : menu(to('add-computer'), 'Add a computer', computers)),
    ],
  };
}

function turnRows(
  { id, seats, rules }: Game,
  { moment, dice, held, rollsLeft, choices, extraYahtzee }: Turn,
): Row[] {
  const to = (action: string, ...more: number[]) => ['yahtzee', id, action, moment, ...more];
  const extra = extraYahtzee ? `, and ${EXTRA_YAHTZEE[rules]} for the extra Yahtzee` : '';
  const boxes = choices.map(({ box, points }) => ({
    value: box,
    label: `${boxName(box)}: ${points}${extra}`,
  }));
  const severalPeople = seats.filter(({ computer }) => computer === null).length > 1;
  return [
    ...rows(
      ...dice.map((face, die) =>
        button(
          held[die] ? `🔒${face}` : String(face),
          to('hold', die),
          held[die] ? 'good' : 'plain',
          rollsLeft === 0,
        ),
      ),
    ),
    ...menu(to('score'), 'Score in a box', boxes),
    ...rows(
      button('Roll', to('roll'), 'main', rollsLeft === 0),
      button('Hint', to('hint')),
      button('Post again', to('post')),
      button('Give up', to('ask-leave'), 'danger'),
      ...(severalPeople ? [button('Away?', to('replace'))] : []),
    ),
  ];
}

/** The last turn that a person played, and the computers' turns since. */
function recentTurns({ played, seats }: Game): string[] {
  const recent = played.slice(
    Math.max(
      0,
      played.findLastIndex(({ byComputer }) => !byComputer),
    ),
  );
  return recent.slice(-LIMITS.seats).map((turn) => {
    const name = nameIn(seats[turn.seat]?.name ?? '');
    return turn.byComputer
      ? `🤖 ${name} ${describeTurn(turn)}.`
      : `${name} scored ${turn.points} in ${boxName(turn.box)}.`;
  });
}

export function gameMessage(game: Game): Reply {
  if (game.status === 'waiting') return waitingMessage(game);
  const { id, turn, winners } = game;
  const prompt =
    turn &&
    `Dice: **${turn.dice.join(' ')}**. ${turn.rollsLeft ? 'Press dice to hold them, then roll or score.' : 'Choose a box.'}`;
  const ending =
    winners.length > 0 ? rows(button('Review', ['yahtzee', id, 'review'], 'main')) : [];
  return {
    content: [
      ...recentTurns(game),
      `${winners.length > 0 ? '🏆' : '🎲'} ${describeTable(game, nameIn)}`,
      prompt ?? '',
    ]
      .join('\n')
      .trim(),
    audience: game.privateSolo && countPeople(game) === 1 ? 'player' : 'everyone',
    picture: yahtzeePicture(game),
    rows: turn ? turnRows(game, turn) : ending,
  };
}

export function hintMessage({ options }: Answer<'advice'>): Reply {
  const lines = options
    .slice(0, HINTS)
    .map(
      (option, place) => `${place + 1}. ${describePlay(option)}: **${option.expected.toFixed(2)}**`,
    );
  return privately(
    `💡 The best plays, and the final total to expect:\n${lines.join('\n')}\n-# With a hint, your card stays off the leaderboard.`,
  );
}

export function reviewMessage(review: Answer<'review'>): Reply {
  const mistakes =
    review.costliest.map((mistake) => `- ${describeMistake(mistake)}`).join('\n') ||
    'Every choice was the best one.';
  return {
    ...privately(`📈 **${describeReview(review)}**\n${mistakes}`),
    picture: reviewPicture(review),
  };
}
