import {
  BONUS_FROM,
  type Box,
  boxName,
  EXTRA_YAHTZEE,
  LOWER_BOXES,
  UPPER_BOXES,
} from '@parlor/core/internal';
import { describeTurn } from '@parlor/words';
import type { JSX } from 'preact';
import { Button } from '../page/controls.tsx';
import { Name } from '../page/parts.tsx';
import { keepDiceOnOneLine } from './coach.tsx';
import type { Game, Move } from './games.ts';

type Seat = Game['seats'][number];

/** A filled box's points. The Yahtzee box also holds what extra Yahtzees have earned. */
function pointsIn({ rules }: Game, { card, extraYahtzees }: Seat, box: Box): string {
  const extras = box === 'yahtzee' ? extraYahtzees * EXTRA_YAHTZEE[rules] : 0;
  return extras > 0 ? `${card[box]} + ${extras}` : String(card[box]);
}

function BoxWords({ game, seat, box }: { game: Game; seat: Seat; box: Box }): JSX.Element {
  const isFilled = seat.card[box] !== undefined;
  return (
    <>
      {boxName(box)}{' '}
      {isFilled ? <b>{pointsIn(game, seat, box)}</b> : <span class="unseen">open</span>}
    </>
  );
}

function Grid({ seat, cell }: { seat: Seat; cell(box: Box): JSX.Element }): JSX.Element {
  return (
    <div class="score-card">
      {UPPER_BOXES.map(cell)}
      <div class="box bonus">
        <span>
          Bonus{' '}
          <small>
            {seat.upper} of {BONUS_FROM}
          </small>
        </span>{' '}
        <b>{seat.bonus}</b>
      </div>
      {LOWER_BOXES.map(cell)}
    </div>
  );
}

interface OwnCardProps {
  readonly game: Game;
  readonly seat: Seat;
  send(move: Move): void;
}

/** The player's own card. Each box is a button all game long, so that none moves or drops the focus. */
export function OwnCard({ game, seat, send }: OwnCardProps): JSX.Element {
  const turn = game.legalMoves.includes('score') ? game.turn : null;

  function cell(box: Box): JSX.Element {
    const choice = turn?.choices.find((open) => open.box === box);
    const press = (): void => send({ move: 'score', box, moment: turn?.moment });
    if (choice) {
      return (
        <Button key={box} look={choice.points > 0 ? 'box good' : 'box'} press={press}>
          {boxName(box)} <b>+{choice.points}</b>
        </Button>
      );
    }
    return (
      <Button key={box} look={box in seat.card ? 'box filled' : 'box'} off press={press}>
        <BoxWords game={game} seat={seat} box={box} />
      </Button>
    );
  }

  return (
    <fieldset class="own-card">
      <legend class="unseen">Your card. Press a box to score in it</legend>
      <Grid seat={seat} cell={cell} />
    </fieldset>
  );
}

function SeatCard({ game, seat, at }: { game: Game; seat: Seat; at: number }): JSX.Element {
  const lastTurn = game.turn && game.played.findLast((turn) => turn.seat === at);
  const cell = (box: Box): JSX.Element => (
    <div key={box} class={box in seat.card ? 'box filled' : 'box'}>
      <BoxWords game={game} seat={seat} box={box} />
    </div>
  );
  return (
    <div class="stack play">
      <h2 class="tally">
        <Name>{seat.name}</Name> <span>{seat.total}</span>
      </h2>
      {seat.standIn && <p class="quiet">A computer took over this seat.</p>}
      <Grid seat={seat} cell={cell} />
      {lastTurn && <p class="quiet">Last turn: {keepDiceOnOneLine(describeTurn(lastTurn))}.</p>}
    </div>
  );
}

/** The cards that are only to be read: the others' while the player has a seat, and then all. */
export function Cards({ game }: { game: Game }): JSX.Element {
  const inHand = game.turn ? game.you : null;
  return (
    <div class="seat-cards">
      {game.seats.map(
        (seat, at) => at !== inHand && <SeatCard key={at} game={game} seat={seat} at={at} />,
      )}
    </div>
  );
}
