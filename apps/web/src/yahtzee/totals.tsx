import { shortBoxName } from '@parlor/words';
import type { JSX } from 'preact';
import { Name } from '../page/parts.tsx';
import type { Game } from './games.ts';

function describeLastMove({ played, seats }: Game, seat: number): string {
  const last = played.findLast((turn) => turn.seat === seat);
  if (seats[seat]?.standIn) return last ? `Computer: +${last.points}` : 'Computer plays';
  return last ? `${last.points} in ${shortBoxName(last.box)}` : 'No turn yet';
}

/** Each seat's total and last move. The one whose turn it is stands out. */
export function Totals({ game }: { game: Game }): JSX.Element {
  return (
    <ol class="totals" aria-label="Totals">
      {game.seats.map(({ name, total }, seat) => (
        <li key={seat} aria-current={game.turn?.seat === seat}>
          <Name>{name}</Name> <small>{describeLastMove(game, seat)}</small> <b>{total}</b>
        </li>
      ))}
    </ol>
  );
}
