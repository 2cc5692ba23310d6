import {
  BOWLING_RULE_SETS,
  BOWLING_RULES,
  blankCard,
  type Card,
  DEFAULT_BOWLING_RULES,
  generateGames,
  markSplit,
  nextBalls,
  pointAt,
  scoreSheet,
  USUAL_MIX,
  undoBall,
} from '@parlor/core/internal';
import { scoreCardPicture } from '@parlor/pictures';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useAddress } from '../page/address.ts';
import { randomHex } from '../page/api.ts';
import { Button, Choice } from '../page/controls.tsx';
import { Drawing, mount, Status } from '../page/parts.tsx';
import { FileScorer } from './file.tsx';

const MARKS = [...'-123456789/XF'];
const SPOKEN: Readonly<Record<string, string>> = {
  '-': '- Miss',
  '/': '/ Spare',
  X: 'X Strike',
  F: 'F Foul',
};
const DOORS = [
  ['/casino', 'Dice casino', 'The higher die wins, and a tie pays a million.'],
  ['/yahtzee', 'Yahtzee', 'Take on a computer that never makes a mistake.'],
  ['/show', 'The game show', 'Five questions stand between you and $10,000.'],
];

function Keypad({
  card,
  enter,
}: {
  card: Card | undefined;
  enter(sheet: string): void;
}): JSX.Element {
  const keys = card ? nextBalls(card) : [];
  return (
    <fieldset class="grid keypad">
      <legend>Next ball</legend>
      {MARKS.map((mark) => {
        const key = keys.find((possible) => possible.mark === mark);
        return (
          <Button
            key={mark}
            repeats
            label={SPOKEN[mark]}
            look={{ X: 'main', '/': 'good' }[mark]}
            off={!key}
            press={() => {
              if (key) enter(key.sheet);
            }}
          >
            {mark}
          </Button>
        );
      })}
    </fieldset>
  );
}

function Scorer(): JSX.Element {
  const [sheet, setSheet] = useAddress('sheet');
  const [rulesName, setRules] = useAddress('rules');
  const [copied, setCopied] = useState('');
  const rules = BOWLING_RULES.find((name) => name === rulesName) ?? DEFAULT_BOWLING_RULES;

  const result = sheet.trim()
    ? scoreSheet(sheet, rules)
    : ({ ok: true, value: blankCard(rules) } as const);
  const card = result.ok ? result.value : undefined;
  const error = result.ok ? undefined : result.error;
  // While the sheet has an error the last good card stays, so that the keypad does not move.
  const lastGood = useRef(blankCard(rules));
  if (card) lastGood.current = card;
  const shown = lastGood.current;
  const split = card && markSplit(card);

  function randomGame(): void {
    const [game] = generateGames({ ...USUAL_MIX, count: 1, seed: randomHex() });
    setRules('');
    setSheet(game?.sheet ?? '');
  }
  async function share(): Promise<void> {
    try {
      await navigator.clipboard.writeText(location.href);
      setCopied(sheet);
    } catch {
      // Where the browser withholds the clipboard, the address bar still has the link.
    }
  }
  const example = shown.sheet || 'XX801044XXXXX3/';
  const query = rules === DEFAULT_BOWLING_RULES ? '' : `?rules=${rules}`;

  return (
    <>
      <h1>Score a bowling game</h1>
      <div class="row">
        <label>
          Type or paste a sheet
          <input
            class="sheet"
            value={sheet}
            placeholder="XX801044XXXXX3/"
            aria-invalid={!!error}
            aria-describedby="reading"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={(event) => setSheet(event.currentTarget.value)}
          />
        </label>
      </div>
      <div id="reading" class="stack">
        {error && (
          <pre class="pointer" aria-hidden="true">
            {pointAt(sheet, error.position)}
          </pre>
        )}
        <Status>
          {error && <span class="problem">{error.detail}</span>}
          {card && (
            <span class="unseen">
              {card.complete ? `Final score ${card.total}.` : `${card.total} so far.`}
            </span>
          )}
          {card?.notice}
        </Status>
      </div>
      <Drawing class={`narrow-only ${error ? 'stale' : ''}`} picture={scoreCardPicture(shown)} />
      <Drawing
        class={`wide-only ${error ? 'stale' : ''}`}
        picture={scoreCardPicture(shown, true)}
      />
      <section class="panel" aria-label="Keypad">
        <Keypad card={card} enter={setSheet} />
        <div class="row">
          <Button off={!split} press={() => setSheet(split ?? '')}>
            Split
          </Button>
          <Button repeats off={!card?.sheet} press={() => setSheet(undoBall(shown))}>
            Undo
          </Button>
          <Button off={!sheet} press={() => setSheet('')}>
            Clear
          </Button>
          <Button look="main" press={randomGame}>
            Random game
          </Button>
          <Choice
            label="Rules"
            value={rules}
            options={BOWLING_RULES.map((name) => [name, BOWLING_RULE_SETS[name].name] as const)}
            choose={setRules}
          />
        </div>
      </section>
      <FileScorer rules={rules} />
      <section class="panel">
        <h2>Share it, or script it</h2>
        <div class="row">
          <Button off={!sheet} press={share}>
            {sheet && copied === sheet ? 'Copied' : 'Copy the link'}
          </Button>
        </div>
        <pre>{`curl -d '${example}' '${location.origin}/v1/bowling/score${query}'`}</pre>
        <p>
          No key is needed. See the <a href="/docs">API reference</a>.
        </p>
      </section>
      <h2>More in the parlor</h2>
      <div class="grid doors">
        {DOORS.map(([href, title, line]) => (
          <a key={href} href={href}>
            <strong>{title}</strong>
            {line}
          </a>
        ))}
      </div>
    </>
  );
}

mount(Scorer);
