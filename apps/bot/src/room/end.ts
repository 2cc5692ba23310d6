import type { Answer } from '@parlor/client';
import { GAMES, type GameKind } from '@parlor/core/internal';
import { counted } from '@parlor/words';
import { privately, type Reply, UNKNOWN } from '../discord/command.ts';
import { button, LONGEST_OPTION, MOST_OPTIONS, menu, rows } from '../discord/components.ts';
import type { Subcommand } from '../discord/subcommands.ts';
import { plain, relativeTime, shorten } from '../discord/text.ts';

type OpenGame = Answer<'openGames'>['games'][number];

const WHAT_ENDING_DOES: Record<GameKind, string> = {
  casino: 'The round is played out with its own dice, so the stake is won or lost as usual.',
  duel: 'The stake goes back to the challenger.',
  trivia: 'Its players are paid their prizes for the right answers so far.',
  yahtzee: 'No money is at stake. Nobody wins, and no card reaches the leaderboard.',
};

const MINUTE_MS = 60_000;
const IDLE_UNITS = [
  { unit: 'day', ms: 24 * 60 * MINUTE_MS },
  { unit: 'hour', ms: 60 * MINUTE_MS },
  { unit: 'minute', ms: MINUTE_MS },
];

function describeIdleness({ movedAt }: OpenGame): string {
  const idleMs = Date.now() - Date.parse(movedAt);
  const largest = IDLE_UNITS.find(({ ms }) => idleMs >= ms);
  if (!largest) return 'Just played';
  return `Idle for ${counted(Math.floor(idleMs / largest.ms), largest.unit)}`;
}

const titleOf = ({ kind, players }: OpenGame): string =>
  shorten(`${GAMES[kind].title}: ${players.join(', ')}`, LONGEST_OPTION);

const hasPlayer = ({ players }: OpenGame, name: string): boolean =>
  players.some((player) => player.toLowerCase().includes(name.toLowerCase()));

function listMessage(games: readonly OpenGame[]): Reply {
  if (games.length === 0) return privately('No such game is under way here.');
  const options = games.slice(0, MOST_OPTIONS).map((game) => ({
    value: game.id,
    label: titleOf(game),
    description: describeIdleness(game),
  }));
  const cut =
    games.length > MOST_OPTIONS
      ? ` These are the ${MOST_OPTIONS} that moved last: \`name\` finds others.`
      : '';
  return {
    ...privately(`Which game is to end?${cut}`),
    rows: menu(['parlor', 'end', 'ask'], 'Choose a game', options),
  };
}

function questionMessage(game: OpenGame): Reply {
  return {
    content:
      `**End this game?** ${plain(titleOf(game))}, last moved ${relativeTime(game.movedAt)}.\n` +
      `${WHAT_ENDING_DOES[game.kind]} This cannot be undone.`,
    rows: rows(
      button('End it', ['parlor', 'end', 'yes', game.id], 'danger'),
      button('Let it go on', ['parlor', 'end', 'no']),
    ),
  };
}

export const endGame: Subcommand = {
  name: 'end',
  description: 'End a game that is stuck or unwanted',
  options: (builder) =>
    builder.addStringOption((option) =>
      option.setName('name').setDescription("Part of a player's name, to shorten the list"),
    ),

  async run({ interaction, api }) {
    const name = interaction.options.getString('name');
    const { games } = await api.openGames();
    if (games.length === 0) return privately('No game is under way here.');
    return listMessage(name === null ? games : games.filter((game) => hasPlayer(game, name)));
  },

  async press({ interaction, api }, [action, id = '']) {
    switch (action) {
      case 'ask': {
        const { games } = await api.openGames();
        const game = games.find((open) => open.id === interaction.choice);
        return game ? questionMessage(game) : { content: 'That game is over already.' };
      }
      case 'yes': {
        const { kind } = await api.endGame(id);
        return { content: `The ${GAMES[kind].noun} has ended.` };
      }
      case 'no':
        return { content: 'The game goes on.' };
      default:
        return UNKNOWN;
    }
  },
};
