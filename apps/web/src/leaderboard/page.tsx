import type { Answer } from '@parlor/client';
import { GAME_KINDS, GAMES } from '@parlor/core/internal';
import { BOARDS } from '@parlor/words';
import type { JSX } from 'preact';
import { Button } from '../page/controls.tsx';
import { mount, Status } from '../page/parts.tsx';
import { useRequests } from '../page/requests.tsx';

const GUESTS_GAMES = GAME_KINDS.filter((kind) => GAMES[kind].forGuests);

function describeOwnPlace({ rank, places }: Answer<'leaderboard'>): string {
  if (rank !== null) return `You are number ${rank}.`;
  if (places.length > 0) return 'You are not on this one yet.';
  return 'Nobody is on this one yet.';
}

function Leaderboards(): JSX.Element {
  const [board, act, notice] = useRequests<Answer<'leaderboard'> | null>(null, (api) =>
    api.leaderboard(),
  );
  const { column, format } = BOARDS[board?.game ?? 'money'];
  return (
    <article>
      <h1>Leaderboards</h1>
      <div class="row">
        {(['money', ...GUESTS_GAMES] as const).map((game) => (
          <Button
            key={game}
            pressed={board?.game === game}
            press={() => act((api) => api.leaderboard(game))}
          >
            {BOARDS[game].name}
          </Button>
        ))}
      </div>
      <section class="panel" aria-label="Places">
        <Status>{board && describeOwnPlace(board)} </Status>
        {board && board.places.length > 0 && (
          <table>
            <thead>
              <tr>
                <th>Rank</th>
                <th>Guest</th>
                <th class="figure">{column}</th>
              </tr>
            </thead>
            <tbody>
              {board.places.map(({ rank, name, score, you }, at) => (
                <tr key={at} class={you ? 'yours' : undefined}>
                  <td>{rank}</td>
                  <td>
                    <bdi>{name}</bdi>
                  </td>
                  <td class="figure">{format(score)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </section>
      {notice}
    </article>
  );
}

mount(Leaderboards);
