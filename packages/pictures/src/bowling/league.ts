import type { Figures } from '@parlor/core/internal';
import { heading, ranking, rankingHeight } from '../drawing/blocks.ts';
import { lineChart } from '../drawing/chart.ts';
import { figureRow } from '../drawing/figures.ts';
import { type Picture, picture } from '../drawing/svg.ts';
import { drawableName } from '../drawing/text.ts';

type Named = Figures & { readonly name: string };

const percent = (rate: number | null): string =>
  rate === null ? '–' : `${Math.round(rate * 100)}%`;
const oneDecimal = (average: number): string => average.toFixed(2).slice(0, -1);

export const counted = (count: number, thing: string): string =>
  `${count.toLocaleString('en-US')} ${thing}${count === 1 ? '' : 's'}`;

export function describeFigures({
  games,
  average,
  highGame,
  highSeries,
  strikeRate,
  spareRate,
  handicap,
}: Figures): string {
  const rates =
    strikeRate === null ? '' : ` Strikes ${percent(strikeRate)}, spares ${percent(spareRate)}.`;
  const series = highSeries === null ? '' : `, high series ${highSeries}`;
  return `${counted(games, 'game')}, average ${oneDecimal(average)}, handicap ${handicap}. High game ${highGame}${series}.${rates}`;
}

/** `recent` is oldest first. */
export function bowlerPicture(
  bowler: Named,
  recent: readonly { total: number; date: string | null }[],
): Picture {
  const shown = recent.length < bowler.games ? `, the last ${recent.length} charted` : '';
  const ends = [recent[0]?.date ?? 'First', recent.at(-1)?.date ?? 'Latest'] as const;
  return picture(
    { description: `${bowler.name}: ${describeFigures(bowler)}`, height: 560 },
    heading(drawableName(bowler.name), counted(bowler.games, 'game') + shown),
    figureRow(
      [
        ['Average', oneDecimal(bowler.average)],
        ['High game', bowler.highGame],
        ['High series', bowler.highSeries ?? '–'],
      ],
      142,
    ),
    figureRow(
      [
        ['Handicap', bowler.handicap],
        ['Strikes', percent(bowler.strikeRate)],
        ['Spares', percent(bowler.spareRate)],
      ],
      222,
    ),
    lineChart({
      values: recent.map(({ total }) => total),
      top: 274,
      height: 262,
      ends,
      level: bowler.average,
    }),
  );
}

export function standingsPicture(
  bowlers: readonly (Named & { readonly rank: number })[],
  subtitle: string,
): Picture {
  const columns = [
    { title: 'Games', width: 84 },
    { title: 'Avg', width: 86 },
    { title: 'High', width: 70 },
    { title: 'Hcp', width: 66 },
  ];
  const places = bowlers.map(({ rank, name, games, average, highGame, handicap }) => ({
    rank,
    name,
    cells: [games, oneDecimal(average), highGame, handicap].map(String),
  }));
  const lines = bowlers.map(
    ({ rank, name, average }) => `${rank}. ${name}, average ${oneDecimal(average)}.`,
  );
  return picture(
    {
      description: ['League standings.', ...lines].join(' '),
      height: rankingHeight(places.length),
    },
    heading('Standings', subtitle),
    ranking(columns, places),
  );
}
