import type { JSX } from 'preact';
import { ConfirmButton } from '../page/confirm.tsx';
import { type Game, hasCompany, type Move } from './games.ts';

// The buttons that take a player out of a game.

interface LeavingProps {
  readonly game: Game;
  send(move: Move): void;
}

export function Leave({ game, send }: LeavingProps): JSX.Element {
  return (
    <ConfirmButton
      question="Leave this table?"
      consequence={
        hasCompany(game) ? 'The others can begin without you.' : 'It closes, and its link with it.'
      }
      action="Leave the table"
      off={!game.legalMoves.includes('leave')}
      press={() => send({ move: 'leave' })}
    >
      Leave
    </ConfirmButton>
  );
}

export function GiveUp({ game, send }: LeavingProps): JSX.Element {
  const othersStay = hasCompany(game);
  return (
    <ConfirmButton
      question="Give up this game?"
      consequence={
        othersStay
          ? 'A computer takes your seat for good, and your card does not count.'
          : 'It ends here, and does not count.'
      }
      action={othersStay ? 'Leave my seat' : 'End the game'}
      off={!game.legalMoves.includes('leave')}
      press={() => send({ move: 'leave' })}
    >
      Give up
    </ConfirmButton>
  );
}

export function Away({ game, name, send }: LeavingProps & { name: string }): JSX.Element {
  return (
    <ConfirmButton
      question={`Play on without ${name}?`}
      consequence="A computer takes their seat for good, and their card does not count."
      action="Seat a computer"
      off={!game.legalMoves.includes('replace')}
      press={() => send({ move: 'replace', version: game.version })}
    >
      Away?
    </ConfirmButton>
  );
}
