import { describeTable } from '@parlor/words';
import type { JSX } from 'preact';
import { Banner } from '../page/banner.tsx';
import { Name } from '../page/parts.tsx';
import { asKnownPlayer } from '../page/player.ts';
import { LoadFailure, useSideLoad } from '../page/side-load.tsx';
import { Review } from './coach.tsx';
import type { Game } from './games.ts';

function headlineOf(game: Game): string {
  const { seats, winners, you } = game;
  const own = seats.find((_, seat) => seat === you && winners.includes(seat));
  if (!own) return describeTable(game);
  if (seats.length === 1) return `You scored ${own.total}!`;
  return winners.length === 1
    ? `You win with ${own.total}!`
    : `You share the win with ${own.total}!`;
}

const hasReview = ({ winners, you }: Game): boolean => winners.length > 0 && you !== null;

/** Who won, over everyone's totals from the highest down. */
export function Result({ game }: { game: Game }): JSX.Element {
  const { seats, winners, you } = game;
  const hasStandings = winners.length > 0 && seats.length > 1;
  return (
    <Banner isWin={you !== null && winners.includes(you)} headline={headlineOf(game)}>
      {hasStandings && (
        <ol class="final-totals">
          {seats
            .toSorted((one, other) => other.total - one.total)
            .map(({ name, standIn, total }, place) => (
              <li key={place} class="tally">
                <Name>{standIn ? `Computer for ${name}` : name}</Name> <b>{total}</b>
              </li>
            ))}
        </ol>
      )}
      {hasReview(game) && (
        <p>
          <a href="#review">See the review of your choices</a>
        </p>
      )}
    </Banner>
  );
}

/** The coach's review, for a player who filled their own card. */
export function OwnReview({ game }: { game: Game }): JSX.Element {
  const review = useSideLoad(hasReview(game) ? game.id : null, (id) =>
    asKnownPlayer((api) => api.review(id)),
  );
  if (review.value) return <Review review={review.value} />;
  return <LoadFailure what="The review of your game" load={review} />;
}
