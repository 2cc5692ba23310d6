import { type Api, isProblem } from '@parlor/client';
import { type GameCommand, oneOf, type Reply, slashCommand, UNKNOWN } from '../discord/command.ts';
import { receiverOf } from '../wallet/give.ts';
import { type Duel, duelMessage } from './messages.ts';

const MOVES = ['accept', 'decline', 'cancel'] as const;

/** Asking for an overdue duel is enough to end it. */
async function showIfExpired(api: Api, id: string): Promise<Reply | undefined> {
  const duel = await api.duel(id);
  return duel.ending === 'expired' ? duelMessage(duel) : undefined;
}

function challengeMessage(duel: Duel): Reply {
  const message = duelMessage(duel);
  if (!duel.wakeAt) return message;
  const ms = Date.parse(duel.wakeAt) - Date.now() + 1000;
  return { ...message, later: { ms, reply: (api) => showIfExpired(api, duel.id) } };
}

async function play(api: Api, id: string, move: (typeof MOVES)[number]): Promise<Reply> {
  try {
    return duelMessage(await api.playDuel(id, { move }));
  } catch (error) {
    // The duel is over, and its message may not say so yet.
    if (isProblem(error, 'wrong-moment')) return duelMessage(await api.duel(id));
    throw error;
  }
}

export const duel: GameCommand = {
  definition: slashCommand('duel', 'Challenge someone to one roll of a die: the higher takes all')
    .addStringOption((option) =>
      option
        .setName('bet')
        .setDescription('What each of you stakes, such as 250, 1.5k or half')
        .setRequired(true),
    )
    .addUserOption((option) =>
      option.setName('player').setDescription('Whom you challenge. Anyone, unless you choose'),
    ),
  guide: '⚔️ `/duel bet:100` challenges anyone, or a `player`: the higher die takes both stakes.',

  async run({ interaction, api }) {
    const bet = interaction.options.getString('bet', true);
    if (!interaction.options.getUser('player')) {
      return challengeMessage(await api.startDuel({ bet }));
    }
    const { to, toName } = receiverOf(interaction);
    const message = challengeMessage(
      await api.startDuel({ bet, against: to, againstName: toName }),
    );
    return { ...message, content: `<@${to}> ${message.content}`, mentions: [to] };
  },

  async press({ api }, [id = '', action]) {
    const move = oneOf(MOVES, action);
    if (move) return play(api, id, move);
    if (action !== 'rematch') return UNKNOWN;
    return { ...challengeMessage(await api.rematch(id)), placement: 'new-message' };
  },
};
