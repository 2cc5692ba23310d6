import { type Api, expected, orCurrent, orOpen } from '@parlor/client';
import { formatDollars, LETTERS, MODES, nameKey, PARTY_SECONDS } from '@parlor/core/internal';
import { describePrize } from '@parlor/words';
import {
  type Command,
  oneOf,
  privately,
  type Reply,
  type Suggestion,
  slashCommand,
} from '../discord/command.ts';
import { shorten } from '../discord/text.ts';
import { LONGEST_MESSAGE, type Show, showMessage } from './messages.ts';

/** After the deadline, so that answers pressed at the last moment arrive first. */
const REVEAL_DELAY_MS = 1500;

async function revealOnTime(api: Api, id: string, number: number): Promise<Reply | undefined> {
  try {
    return await showMessage(api, await api.playShow(id, { move: 'reveal', number }));
  } catch (error) {
    // Someone pressed Reveal first, and the message shows it.
    expected(error, 'stale-version');
    return undefined;
  }
}

async function present(api: Api, show: Show): Promise<Reply> {
  const message = await showMessage(api, show);
  const { id, question, party } = show;
  if (!question || !party?.deadline) return message;
  const left = Math.min(Math.max(0, Date.parse(party.deadline) - Date.now()), PARTY_SECONDS * 1000);
  return {
    ...message,
    later: {
      ms: left + REVEAL_DELAY_MS,
      reply: (later) => revealOnTime(later, id, question.number),
    },
  };
}

export async function packNames(api: Api, typed: string): Promise<Suggestion[]> {
  const { packs } = await api.packs();
  return packs
    .filter(({ name }) => nameKey(name).includes(nameKey(typed)))
    .map(({ name }) => ({ name, value: name }));
}

export const trivia: Command = {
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

  overlaps: ([, action]) => action === 'vote' || action === 'collect',

  async press({ api }, [id = '', action, numberText, letter]) {
    const number = Number(numberText);
    const choice = oneOf(LETTERS, letter) ?? 'a';
    if (action === 'vote') {
      await api.playShow(id, { move: 'answer', choice, number });
      return privately(`Your answer is in: **${choice.toUpperCase()}**.`);
    }
    if (action === 'collect') {
      const show = await api.playShow(id, { move: action });
      const pays = show.prize !== 0 || show.ladder[show.rightCount] === 0;
      return privately(
        `${describePrize({ ...show, pays })} Wallet: **${formatDollars(show.balance)}**.`,
      );
    }
    if (action === 'again')
      return {
        ...(await showMessage(api, await orOpen(api.startShow({}), api.show))),
        placement: 'new-message',
      };

    const move = oneOf(['reveal', 'next', 'end'], action);
    const played = api.playShow(id, move ? { move, number } : { move: 'answer', choice, number });
    return present(api, await orCurrent(played, () => api.show(id)));
  },
};
