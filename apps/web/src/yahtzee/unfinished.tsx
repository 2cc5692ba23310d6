import type { Answer } from '@parlor/client';
import { describeCompany, describeProgress } from '@parlor/words';
import type { JSX } from 'preact';
import { Button } from '../page/controls.tsx';

interface UnfinishedProps {
  readonly games: readonly Answer<'yahtzee'>[];
  choose(id: string): void;
}

export function Unfinished({ games, choose }: UnfinishedProps): JSX.Element {
  return (
    <section class="panel unfinished">
      <h2>Your unfinished games</h2>
      {games.map((game) => (
        <Button key={game.id} press={() => choose(game.id)}>
          <b>{describeCompany(game)}</b> <small>{describeProgress(game)}</small>
        </Button>
      ))}
    </section>
  );
}
