import { type Api, isProblem, orCurrent, orOpen } from '@parlor/client';
import { LETTERS, type Letter, MODES, nameKey } from '@parlor/core/internal';
import {
  type GameCommand,
  oneOf,
  type Pressed,
  type PressOrder,
  privately,
  type Reply,
  type Suggestion,
  slashCommand,
  UNKNOWN,
} from '../discord/command.ts';
import { requireAudience } from '../discord/guards.ts';
import { shorten } from '../discord/text.ts';
import { LONGEST_MESSAGE, resultMessage, type Show, showMessage, voteMessage } from './messages.ts';

type Move = Parameters<Api['playShow']>[1];

const PRESS_ORDERS: Readonly<Record<string, PressOrder>> = {
  vote: 'vote',
  reveal: 'after-votes',
  collect: 'at-once',
  result: 'at-once',
};

/** The reveal waits this long past the deadline, so that last-moment answers arrive first. */
const REVEAL_DELAY_MS = 1500;

async function present(api: Api, show: Show): Promise<Reply> {
  const message = await showMessage(api, show);
  if (!show.party) return message;
  const { deadline } = show.party;
  const at = deadline === null ? null : Date.parse(deadline) + REVEAL_DELAY_MS;
  return { ...message, due: { game: show.id, version: show.version, at } };
}

async function revealIfDue(api: Api, id: string): Promise<Reply> {
  const show = await api.show(id);
  const deadline = show.party?.deadline;
  if (!show.question || !deadline || Date.now() < Date.parse(deadline)) return present(api, show);
  return play(api, id, { move: 'reveal', number: show.question.number });
}

async function vote(pressed: Pressed, id: string, choice: Letter, number: number): Promise<Reply> {
  const { api, interaction } = pressed;
  const at = new Date(interaction.at).toISOString();
  try {
    return voteMessage(await api.playShow(id, { move: 'answer', choice, number, at }), choice);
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

  async run({ interaction, api }) {
    const { options } = interaction;
    const mode = oneOf(MODES, options.getString('mode'));
    if (mode === 'party') requireAudience(interaction);
    const setup = { pack: options.getString('pack') ?? undefined, mode, relayed: true };
    let note = '';
    const bringBack = (id: string): Promise<Show> => {
      if (!options.isEmpty) note = 'Finish this show first.\n';
      return api.show(id);
    };
    const reply = await present(api, await orOpen(api.startShow(setup), bringBack));
    return { ...reply, content: shorten(note + reply.content, LONGEST_MESSAGE) };
  },

  complete: ({ interaction, api }) => packNames(api, interaction.options.getFocused()),

  orderOf: ([, action = '']) => PRESS_ORDERS[action],

  refresh: revealIfDue,

  async press(pressed, [id = '', action, numberText, letter]) {
    const { api } = pressed;
    const number = Number(numberText);
    switch (action) {
      case 'answer':
      case 'vote': {
        const choice = oneOf(LETTERS, letter);
        if (!choice) return UNKNOWN;
        if (action === 'answer') return play(api, id, { move: 'answer', choice, number });
        return vote(pressed, id, choice, number);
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
