import type { Answer, Api } from '@parlor/client';
import { formatAverage } from '@parlor/words';
import type { JSX } from 'preact';
import { randomHex } from '../page/api.ts';
import { Ask, Button } from '../page/controls.tsx';
import { download } from '../page/download.ts';
import { usePanel } from '../page/panel.tsx';
import { mount, Name } from '../page/parts.tsx';
import { isInLobby } from '../page/rooms.ts';
import { LeagueFiles, SavedGames } from './manage.tsx';

async function load(api: Api) {
  const [{ manager }, standings] = await Promise.all([api.caller(), api.standings()]);
  if (!manager) return { standings };
  const [{ uploads }, { games }] = await Promise.all([api.uploads(), api.findGames('')]);
  return { standings, managed: { uploads, games } };
}

function Standings({ bowlers, handicapBasis, handicapPercent }: Answer<'standings'>): JSX.Element {
  if (bowlers.length === 0) return <p>No games count yet.</p>;
  return (
    <table class="standings">
      <caption class="quiet">
        By average. The handicap is {handicapPercent}% of what it lacks to {handicapBasis}.
      </caption>
      <thead>
        <tr>
          <th>Bowler</th>
          <th class="figure">Games</th>
          <th class="figure">Average</th>
          <th class="figure">Hcp</th>
        </tr>
      </thead>
      <tbody>
        {bowlers.map(({ rank, name, games, average, handicap, highGame }, at) => (
          <tr key={at}>
            <td>
              {rank}. <Name>{name}</Name>
              <br />
              <small class="quiet">High game {highGame}</small>
            </td>
            <td class="figure">{games}</td>
            <td class="figure">{formatAverage(average)}</td>
            <td class="figure">{handicap}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function League(): JSX.Element {
  const [data, perform, notices] = usePanel(load);

  function saveOwn(sheet: string): Promise<boolean> {
    const id = randomHex();
    return perform(async (api) => {
      const { total, rules } = await api.scoreSheet(sheet);
      await api.saveGame(id, sheet, rules);
      return `Your game of ${total} is saved.`;
    });
  }
  const saveFile = () =>
    perform(async (api) => {
      download('league.csv', 'text/csv', await api.exportLeague());
      return 'Your browser has league.csv.';
    });

  return (
    <article>
      <h1>Bowling league</h1>
      {data && (
        <section class="panel" aria-label="Standings">
          <Standings {...data.standings} />
          <Ask label="A game of yours" action="Save" hint="X 7/ 9- X X 81 …" send={saveOwn} />
          <div class="row">
            <Button press={saveFile}>Download the games</Button>
          </div>
        </section>
      )}
      {data?.managed && <LeagueFiles uploads={data.managed.uploads} perform={perform} />}
      {data?.managed && <SavedGames games={data.managed.games} perform={perform} />}
      {notices}
    </article>
  );
}

if (isInLobby) location.replace('/rooms');
else mount(League);
