import { COMPUTER_NAMES, COMPUTERS, type YahtzeeRules } from '@parlor/core/internal';
import { describeYahtzeeRules } from '@parlor/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Choice } from '../page/controls.tsx';
import { isInLobby } from '../page/rooms.ts';
import { RULE_OPTIONS } from './coach.tsx';
import type { Setup } from './games.ts';

const ALONE: Setup = {};
const WITH_FRIENDS: Setup = { open: true };
const OPPONENTS: readonly (readonly [Setup, string])[] = [
  [ALONE, 'Nobody'],
  [WITH_FRIENDS, 'Friends, by link'],
  ...COMPUTERS.map((one): [Setup, string] => [{ computers: [one] }, COMPUTER_NAMES[one]]),
  [{ computers: [...COMPUTERS] }, 'All three computers'],
];

export function NewGame({ start }: { start(setup: Setup): void }): JSX.Element {
  const [opponents, setOpponents] = useState(isInLobby ? ALONE : WITH_FRIENDS);
  const [rules, setRules] = useState<YahtzeeRules>('house');
  return (
    <section class="panel">
      <h2>A new game</h2>
      <div class="row">
        <Choice label="Against" value={opponents} options={OPPONENTS} choose={setOpponents} />
        <Choice label="Rules" value={rules} options={RULE_OPTIONS} choose={setRules} />
        <Button look="main" press={() => start({ ...opponents, rules })}>
          Start
        </Button>
      </div>
      <p class="quiet">{describeYahtzeeRules(rules)}</p>
      <p class="quiet">
        Orderly fills the boxes from the top, Greedy takes the most points now, and Optimal plays
        perfectly. With real dice, ask the <a href="/advisor">advisor</a>.
      </p>
    </section>
  );
}
