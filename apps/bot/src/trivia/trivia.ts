import { type Api, isProblem, orCurrent, orOpen } from '@parlor/client';
import { LETTERS, type Letter, MODES, nameKey, PARTY_SECONDS } from '@parlor/core/internal';
import {
  type GameCommand,
  oneOf,
  privately,
  type Reply,
  type Suggestion,
  slashCommand,
  UNKNOWN,
} from '../discord/command.ts';
import { shorten } from '../discord/text.ts';
import { LONGEST_MESSAGE, resultMessage, type Show, showMessage, voteMessage } from './messages.ts';

type Move = Parameters<Api['playShow']>[1];

/** The reveal waits this long past the deadline, so that last-moment answers arrive first. */
const REVEAL_DELAY_MS = 1500;

async function revealOnTime(api: Api, id: string, number: number): Promise<Reply | undefined> {
  try {
    return await showMessage(api, await api.playShow(id, { move: 'reveal', number }));
  } catch (error) {
    // Someone pressed Reveal first, and the message shows it.
    if (isProblem(error, 'stale-version')) return undefined;
    throw error;
  }
}

async function present(api: Api, show: Show): Promise<Reply> {
  const message = await showMessage(api, show);
  const { id, question, party } = show;
  if (!question || !party?.deadline) return message;
  // The bot's clock may differ from the server's, so the wait is kept within a question's time.
  const untilDeadline = Date.parse(party.deadline) - Date.now();
  const left = Math.min(Math.max(0, untilDeadline), PARTY_SECONDS * 1000);
  return {
    ...message,
    later: {
      ms: left + REVEAL_DELAY_MS,
      reply: (later) => revealOnTime(later, id, question.number),
    },
  };
}

async function vote(api: Api, id: string, choice: Letter, number: number): Promise<Reply> {
  try {
    return voteMessage(await api.playShow(id, { move: 'answer', choice, number }), choice);
  } catch (error) {
    if (!isProblem(error, 'stale-version')) throw error;
    const show = await api.show(id);
    if (show.status !== 'over') throw error;
    // A manager or a new season may have ended the show, which leaves its message out of date.
    const followUp = privately('The show ended before that answer, so it does not count.');
    return { ...(await showMessage(api, show)), followUp };
  }
}

async function play(api: Api, id: string, move: Move): Promise<Reply> {
  const show = await orCurrent(api.playShow(id, move), () => api.show(id));
  return present(api, show);
}

export async function packNames(api: Api, typed: string): Promise<Suggestion[]> {
  const { packs } = await api.packs();
  return packs
    .filter(({ name }) => nameKey(name).includes(nameKey(typed)))
    .map(({ name }) => ({ name, value: name }));
}

export const trivia: GameCommand = {
  definition: slashCommand('trivia', 'Play the game show: five questions for a prize')
    .addStringOption((option) =>
      option.setName('pack').setDescription("One of this server's own packs").setAutocomplete(true),
    )
    .addStringOption((option) =>
      option
        .setName('mode')
        .setDescription('Alone, unless you choose a party')
        .addChoices(
          { name: 'Solo', value: 'solo' },
          { name: 'Party: everyone answers', value: 'party' },
        ),
    ),
  guide: '🎤 `/trivia` asks five questions for a prize, alone or as a party.',

  async run({ interaction: { options }, api }) {
    const setup = {
      pack: options.getString('pack') ?? undefined,
      mode: oneOf(MODES, options.getString('mode')),
    };
    let note = '';
    const bringBack = (id: string): Promise<Show> => {
      if (options.data.length > 0) note = 'Finish this show first.\n';
      return api.show(id);
    };
    const reply = await present(api, await orOpen(api.startShow(setup), bringBack));
    return { ...reply, content: shorten(note + reply.content, LONGEST_MESSAGE) };
  },

  complete: ({ interaction, api }) => packNames(api, interaction.options.getFocused()),

  overlaps: ([, action]) => oneOf(['vote', 'collect', 'result'], action) !== undefined,

  async press({ api }, [id = '', action, numberText, letter]) {
    const number = Number(numberText);
    switch (action) {
      case 'answer':
      case 'vote': {
        const choice = oneOf(LETTERS, letter);
        if (!choice) return UNKNOWN;
        if (action === 'answer') return play(api, id, { move: 'answer', choice, number });
        return vote(api, id, choice, number);
      }
      case 'reveal':
      case 'next':
      case 'end':
        return play(api, id, { move: action, number });
      case 'collect':
        return resultMessage(await api.playShow(id, { move: 'collect' }));
      case 'result':
        return resultMessage(await api.show(id));
      case 'again': {
        const show = await orOpen(api.startShow({}), api.show);
        const message = await showMessage(api, show);
        return { ...message, placement: 'new-message' };
      }
      default:
        return UNKNOWN;
    }
  },
};
