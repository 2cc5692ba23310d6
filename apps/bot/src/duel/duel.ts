import { isProblem, orOpen } from '@parlor/client';
import { InteractionContextType } from 'discord-api-types/v10';
import {
  Declined,
  type GameCommand,
  oneOf,
  type Pressed,
  privately,
  type Reply,
  slashCommand,
  UNKNOWN,
} from '../discord/command.ts';
import { requireAudience, requireServer } from '../discord/guards.ts';
import { type Duel, describeLatePress, duelMessage, type Users } from './messages.ts';

const MOVES = ['accept', 'decline', 'cancel'] as const;
type Move = (typeof MOVES)[number];

function announce(duel: Duel, users: Users): Reply {
  return { ...duelMessage(duel, users), ping: users.taker };
}

/** The taker of an open challenge is known only from their own press. */
function withTaker(users: Users, duel: Duel, { interaction }: Pressed): Users {
  return duel.you === 1 ? { ...users, taker: interaction.user.id } : users;
}

async function play(pressed: Pressed, id: string, move: Move, users: Users): Promise<Reply> {
  try {
    const duel = await pressed.api.playDuel(id, { move });
    return duelMessage(duel, withTaker(users, duel, pressed));
  } catch (error) {
    if (!isProblem(error, 'wrong-moment')) throw error;
    const duel = await pressed.api.duel(id);
    if (duel.ending === null) throw error;

    const isEndingShown = !(await pressed.isStillOffered());
    if (isEndingShown) return privately(describeLatePress(duel));
    return duelMessage(duel, withTaker(users, duel, pressed));
  }
}

/**
 * A result offers one rematch. Presses on a message take turns, and the first removes the button,
 * so the two players cannot both stake.
 */
async function rematch(pressed: Pressed, id: string, last: Users): Promise<Reply> {
  const { api, interaction } = pressed;
  const { user } = interaction;
  if (!(await pressed.isStillOffered())) {
    return privately('A rematch has already been offered. Look for its challenge below.');
  }

  const duel = await orOpen(api.rematch(id), api.duel);
  const result = duelMessage(await api.duel(id), last);
  const other = user.id === last.challenger ? last.taker : last.challenger;
  return {
    ...result,
    samePicture: true,
    rows: [],
    followUp: announce(duel, { challenger: user.id, taker: other }),
  };
}

export const duel: GameCommand = {
  definition: slashCommand('duel', 'Stake the same as another player: the higher die takes both')
    .setContexts(InteractionContextType.Guild)
    .addStringOption((option) =>
      option
        .setName('bet')
        .setDescription('What each of you stakes, such as 250, 1.5k, half or all')
        .setRequired(true),
    )
    .addUserOption((option) =>
      option.setName('player').setDescription('Whom you challenge. Without one, anyone can accept'),
    ),
  guide: '⚔️ `/duel bet:100` challenges anyone, or a `player`: the higher die takes both stakes.',

  async run({ interaction, api }) {
    requireServer(interaction);
    requireAudience(interaction);
    const { options, user } = interaction;
    const named = options.getUser('player');
    if (named?.bot) throw new Declined('Bots have no wallets, so they cannot duel.');
    const started = await api.startDuel({
      bet: options.getString('bet', true),
      against: named?.id,
      againstName: named?.displayName,
    });
    return announce(started, { challenger: user.id, taker: named?.id });
  },

  // Asking for an overdue duel is enough to end it.
  refresh: async (api, id) => duelMessage(await api.duel(id), {}),

  async press(pressed, [action, id, challenger, taker]) {
    if (!id) return UNKNOWN;
    const users = { challenger: challenger || undefined, taker: taker || undefined };
    if (action === 'rematch') return rematch(pressed, id, users);
    const move = oneOf(MOVES, action);
    return move ? play(pressed, id, move, users) : UNKNOWN;
  },
};
