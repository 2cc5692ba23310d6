import type { Answer, Api } from '@parlor/client';
import { BOXES, boxName } from '@parlor/core/internal';
import { diePicture } from '@parlor/pictures';
import type { JSX } from 'preact';
import { ConfirmButton } from '../page/confirm.tsx';
import { Button } from '../page/controls.tsx';
import { Drawing } from '../page/parts.tsx';
import { Advice } from './coach.tsx';

export type Move = Parameters<Api['playYahtzee']>[1];

interface TurnProps {
  readonly game: Answer<'yahtzee'>;
  readonly advice: Answer<'advice'> | undefined;
  send(move: Move): void;
}

/** The dice, and a button for each move of a turn. */
export function Turn({ game, advice, send }: TurnProps): JSX.Element | null {
  if (!game.turn) return null;
  const { dice, held, rollsLeft, choices, moment } = game.turn;
  const isLegal = (move: Move['move']): boolean => game.legalMoves.includes(move);
  return (
    <section class="panel" aria-label="Your turn">
      <div class="tray">
        {dice.map((face, die) => (
          <Button
            key={die}
            label={`Hold die ${die + 1}, a ${face}`}
            pressed={held[die]}
            off={!isLegal('hold')}
            press={() => send({ move: 'hold', die, moment })}
          >
            <Drawing key={moment} class={held[die] ? '' : 'fresh'} picture={diePicture(face)} />
          </Button>
        ))}
      </div>
      <div class="grid thirds">
        <Button look="main" off={!isLegal('roll')} press={() => send({ move: 'roll', moment })}>
          Roll ({rollsLeft})
        </Button>
        <Button off={!isLegal('hint')} press={() => send({ move: 'hint', moment })}>
          Hint
        </Button>
        <ConfirmButton
          question="Give up this game?"
          consequence="It ends here, and does not count."
          action="End the game"
          off={!isLegal('leave')}
          press={() => send({ move: 'leave' })}
        >
          Give up
        </ConfirmButton>
      </div>
      <div aria-live="polite">
        {advice ? (
          <Advice {...advice} />
        ) : (
          <p class="quiet">Press dice to hold them. A hint keeps this game off the leaderboard.</p>
        )}
      </div>
      <fieldset class="grid boxes">
        <legend>Score in a box</legend>
        {BOXES.map((box) => {
          const points = choices.find((choice) => choice.box === box)?.points;
          return (
            <Button
              key={box}
              look={points ? 'good' : undefined}
              off={!isLegal('score') || points === undefined}
              press={() => send({ move: 'score', box, moment })}
            >
              {boxName(box)} <span>{points}</span>
            </Button>
          );
        })}
      </fieldset>
    </section>
  );
}
