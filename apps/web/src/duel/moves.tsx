import { formatDollars } from '@parlor/core/internal';
import { duelSentence } from '@parlor/words';
import type { JSX } from 'preact';
import { Banner } from '../page/banner.tsx';
import { clockTime } from '../page/clock.ts';
import { Button } from '../page/controls.tsx';
import { pathIn } from '../page/rooms.ts';
import type { Duel, Move } from './duels.ts';

interface WaitingProps {
  readonly duel: Duel;
  readonly isDown: boolean;
  send(move: Move): void;
}

/** The answers to a challenge. Accept stays on for one who cannot pay, so that they are told why. */
export function Waiting({ duel, isDown, send }: WaitingProps): JSX.Element {
  const { you, names, bet, balance, legalMoves, wakeAt } = duel;
  const isInvited = you === 1 || (you === null && names[1] === null);
  return (
    <>
      <div class="grid">
        {isInvited && (
          <Button look="main" press={() => send('accept')}>
            Accept for {formatDollars(bet)}
          </Button>
        )}
        {legalMoves.includes('decline') && <Button press={() => send('decline')}>Decline</Button>}
        {legalMoves.includes('cancel') && (
          <Button press={() => send('cancel')}>Cancel the challenge</Button>
        )}
      </div>
      <p class="quiet">
        {wakeAt && `The challenge runs out at ${clockTime(wakeAt)}. `}
        You have {formatDollars(balance)}. {isDown && <b>Reconnecting…</b>}
      </p>
    </>
  );
}

function headlineOf({ you, winner, bet }: Duel): string {
  const stake = formatDollars(bet);
  return winner === you ? `You win ${stake}!` : `You lose ${stake}`;
}

export function Ending({ duel, rematch }: { duel: Duel; rematch(): void }): JSX.Element {
  const { ending, you, winner, bet, balance } = duel;
  if (ending !== 'fought' || you === null) return <p class="game-remark">{duelSentence(duel)}</p>;
  return (
    <>
      <Banner isWin={winner === you} headline={headlineOf(duel)}>
        <p>Your wallet holds {formatDollars(balance)}.</p>
      </Banner>
      <div class="rematch">
        <Button look="main" press={rematch}>
          Rematch for {formatDollars(bet)}
        </Button>
        <a href={pathIn('fair')}>Check the dice</a>
      </div>
    </>
  );
}
