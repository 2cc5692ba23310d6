import {
  BOWLING_RULE_SETS,
  BOWLING_RULES,
  type Card,
  DEFAULT_BOWLING_RULES,
  generateGames,
  markSplit,
  nextBalls,
  USUAL_MIX,
  undoBall,
} from '@parlor/core/internal';
import type { JSX } from 'preact';
import { randomHex } from '../page/api.ts';
import { Button, Choice } from '../page/controls.tsx';
import type { ScoredGame } from './use-sheet.ts';

const MARKS = [...'-123456789/XF'];
const SPOKEN: Readonly<Record<string, string>> = {
  '-': '- Miss',
  '/': '/ Spare',
  X: 'X Strike',
  F: 'F Foul',
};
const RULE_OPTIONS = BOWLING_RULES.map((name) => [name, BOWLING_RULE_SETS[name].name] as const);

interface KeypadProps {
  readonly game: ScoredGame;
  /** There is none while the sheet has an error. */
  readonly card: Card | undefined;
}

function Keys({ game, card }: KeypadProps): JSX.Element {
  const keys = card ? nextBalls(card) : [];
  const split = card && markSplit(card);
  return (
    <fieldset class="keys">
      <legend class="unseen">Next ball</legend>
      {MARKS.map((mark) => {
        const key = keys.find((possible) => possible.mark === mark);
        return (
          <Button
            key={mark}
            repeats
            label={SPOKEN[mark]}
            look={{ X: 'main', '/': 'good' }[mark]}
            off={!key}
            press={() => key && game.setSheet(key.sheet)}
          >
            {mark}
          </Button>
        );
      })}
      <Button look="word" off={!split} press={() => split && game.setSheet(split)}>
        Split
      </Button>
    </fieldset>
  );
}

export function Keypad({ game, card }: KeypadProps): JSX.Element {
  const { sheet, rules, bringBack } = game;

  function undo(): void {
    if (bringBack) bringBack();
    else if (card) game.setSheet(undoBall(card));
  }

  function randomGame(): void {
    const [random] = generateGames({ ...USUAL_MIX, count: 1, seed: randomHex() });
    if (random) game.wipe({ sheet: random.sheet, rules: DEFAULT_BOWLING_RULES });
  }

  return (
    <section class="keypad" aria-label="Keypad">
      <Keys game={game} card={card} />
      <div class="row actions">
        {/* A double tap that brings a game back must not take its last ball too. */}
        <Button repeats={!bringBack} off={!bringBack && !card?.sheet} press={undo}>
          Undo
        </Button>
        <Button off={!sheet} press={() => game.wipe({ sheet: '', rules })}>
          Clear
        </Button>
        <Button look="main" press={randomGame}>
          Random game
        </Button>
      </div>
      <Choice label="Rules" value={rules} options={RULE_OPTIONS} choose={game.setRules} />
    </section>
  );
}
