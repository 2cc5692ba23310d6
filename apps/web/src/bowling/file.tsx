import { type Answer, ApiProblem } from '@parlor/client';
import { type BowlingRules, LIMITS } from '@parlor/core/internal';
import { counted } from '@parlor/pictures';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../page/controls.tsx';
import { Status } from '../page/parts.tsx';
import { useRequests } from '../page/requests.tsx';

type Lines = Answer<'scoreFile'>['games'];

const PAGE = 50;

function result(game: Lines[number]): JSX.Element {
  if ('error' in game) return <span class="problem">{game.error.detail}</span>;
  const recorded = game.recorded !== undefined && <span class="problem">, but the file says {game.recorded}</span>;
  return (
    <>
      {game.total}
      {game.complete || ' so far'}
      {recorded}
    </>
  );
}

export function FileScorer({ rules }: { rules: BowlingRules }): JSX.Element {
  const [games, act, notice] = useRequests<Lines>([], undefined, false);
  const [shown, setShown] = useState(PAGE);
  const bad = games.filter((game) => 'error' in game).length;

  function score(file: File | undefined): void {
    if (!file) return;
    setShown(PAGE);
    act(async (api) => {
      if (file.size > LIMITS.fileBytes)
        throw new ApiProblem({ code: 'too-big', detail: `That file is over ${LIMITS.fileBytes / 2 ** 20} MB.` });
      return (await api.scoreFile(new Uint8Array(await file.arrayBuffer()), { rules })).games;
    });
  }

  const drop = (event: DragEvent): void => {
    event.preventDefault();
    score(event.dataTransfer?.files[0]);
  };
  return (
    <section class="panel">
      <h2>A file of games</h2>
      <label class="drop" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        Drop text, CSV, JSON or XLSX here
        <input type="file" onChange={(event) => score(event.currentTarget.files?.[0])} />
      </label>
      <Status>
        {games.length > 0 &&
          `Scored ${counted(games.length - bad, 'game')}.${bad ? ` ${counted(bad, 'line')} could not be read.` : ''}`}
      </Status>
      {games.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Line</th>
              <th>Bowler</th>
              <th>Score</th>
            </tr>
          </thead>
          <tbody>
            {games.slice(0, shown).map((game, at) => (
              <tr key={at}>
                <td>{game.line}</td>
                <td>{game.player}</td>
                <td>{result(game)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {games.length > shown && <Button press={() => setShown(games.length)}>Show all</Button>}
      {notice}
    </section>
  );
}
