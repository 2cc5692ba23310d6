import type { Api } from '@parlor/client';
import { nameKey } from '@parlor/core/internal';
import { bowlerPicture, standingsPicture } from '@parlor/pictures';
import { counted, describeFigures } from '@parlor/words';
import { privately, type Reply, slashCommand } from '../discord/command.ts';
import { button, rows } from '../discord/components.ts';
import { requireServer } from '../discord/guards.ts';
import { type Subcommand, withSubcommands } from '../discord/subcommands.ts';
import { codeBlock, plain } from '../discord/text.ts';
import { file } from './file.ts';
import { cardMessage } from './messages.ts';

const PAGE = 12;

const random: Subcommand = {
  name: 'random',
  description: 'Make up a game',
  options: (builder) =>
    builder
      .addIntegerOption((option) =>
        option
          .setName('total')
          .setDescription('What it must score')
          .setMinValue(0)
          .setMaxValue(300),
      )
      .addIntegerOption((option) =>
        option.setName('count').setDescription('How many games').setMinValue(1).setMaxValue(25),
      )
      .addStringOption((option) =>
        option.setName('seed').setDescription('The same seed gives the same games'),
      ),

  async run({ interaction: { options }, api }) {
    const { games } = await api.generateGames({
      total: options.getInteger('total')?.toString(),
      count: options.getInteger('count')?.toString(),
      seed: options.getString('seed') ?? undefined,
    });
    const [first] = games;
    if (first && games.length === 1) return cardMessage(await api.scoreSheet(first.sheet), null);
    const lines = games.map(({ sheet, total }) => `${String(total).padStart(3)}  ${sheet}`);
    return { content: codeBlock(lines.join('\n')) };
  },
};

const stats: Subcommand = {
  name: 'stats',
  description: "A bowler's average, highs, rates and handicap",
  options: (builder) =>
    builder.addStringOption((option) =>
      option.setName('bowler').setDescription('You, unless you name another').setAutocomplete(true),
    ),

  async run({ interaction, api }) {
    const name = interaction.options.getString('bowler') ?? undefined;
    if (name !== undefined) requireServer(interaction);
    const bowler = await api.bowler(name);
    return {
      content: `🎳 **${plain(bowler.name)}**: ${describeFigures(bowler)}`,
      picture: bowlerPicture(bowler, bowler.recent),
    };
  },

  async complete({ interaction, api }) {
    requireServer(interaction);
    const typed = nameKey(interaction.options.getFocused());
    const { bowlers } = await api.standings();
    return bowlers
      .filter(({ name }) => nameKey(name).includes(typed))
      .map(({ name }) => ({ name, value: name }));
  },
};

async function standingsPage(api: Api, wanted: number): Promise<Reply> {
  const { bowlers, handicapBasis, handicapPercent } = await api.standings();
  const [leader] = bowlers;
  if (!leader) {
    return privately(
      'No games count yet. Save one under `/bowling`, or upload some with `/lanes file`.',
    );
  }
  const pages = Math.ceil(bowlers.length / PAGE);
  const page = Math.min(wanted, pages - 1);
  const turn = (label: string, to: number) =>
    button(label, ['lanes', 'standings', to], 'plain', to < 0 || to >= pages);
  const field = counted(bowlers.length, 'bowler');
  return {
    content: `🎳 **${plain(leader.name)}** leads ${field} with an average of ${leader.average}.`,
    picture: standingsPicture(
      bowlers.slice(page * PAGE, (page + 1) * PAGE),
      `By average · handicap ${handicapPercent}% of ${handicapBasis}`,
    ),
    rows: pages > 1 ? rows(turn('Previous', page - 1), turn('Next', page + 1)) : [],
  };
}

const standings: Subcommand = {
  name: 'standings',
  description: "The league's table",
  run({ interaction, api }) {
    requireServer(interaction);
    return standingsPage(api, 0);
  },
  press: ({ api }, [page]) => standingsPage(api, Number(page)),
};

const csv: Subcommand = {
  name: 'export',
  description: "The league's games as a CSV file",
  async run({ interaction, api }) {
    requireServer(interaction);
    return {
      ...privately("Here are the league's games."),
      files: [{ name: 'league.csv', bytes: await api.exportLeague() }],
    };
  },
};

export const lanes = withSubcommands(slashCommand('lanes', 'More for bowlers'), [
  random,
  file,
  stats,
  standings,
  csv,
]);
