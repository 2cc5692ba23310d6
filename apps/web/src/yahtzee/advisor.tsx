import { BOXES, type Box, boxName, DICE, FACES, REROLLS } from '@parlor/core/internal';
import { counted, describeYahtzeeRules } from '@parlor/words';
import type { JSX } from 'preact';
import { useAddress } from '../page/address.ts';
import { isWorthRetrying } from '../page/api.ts';
import { Button, Choice, TextField } from '../page/controls.tsx';
import { mount } from '../page/parts.tsx';
import { Advice, RULE_OPTIONS } from './coach.tsx';
import { type Position, useAdvice } from './use-advice.ts';

const ROLLS_LEFT = [
  ['', '2'],
  ['1', '1'],
  ['0', '0'],
] as const;
const FIELD_NAMES = [...BOXES.map(boxName), 'Extra Yahtzees'];

interface Field {
  readonly name: string;
  readonly text: string;
}

const isFace = (face: number): boolean => face >= 1 && face <= FACES;

/** What must still be typed or mended before there is anything to ask. */
function whatIsMissing(dice: readonly number[], fields: readonly Field[]): string | undefined {
  if (!dice.every(isFace)) return `Each die is a digit from 1 to ${FACES}.`;
  if (dice.length === 0) return 'Type your five dice, and the best plays appear here.';
  if (dice.length < DICE) return `Type ${counted(DICE - dice.length, 'more digit')}.`;
  if (dice.length > DICE) return `That is ${dice.length} dice, and a roll has ${DICE}.`;
  const wrong = fields.find(({ text }) => !/^\d*$/.test(text.trim()));
  return wrong && `${wrong.name} takes a whole number.`;
}

function readCard(fields: readonly Field[]): Pick<Position, 'card' | 'extraYahtzees'> {
  const card: Partial<Record<Box, number>> = {};
  for (const [at, box] of BOXES.entries()) {
    const typed = fields[at]?.text.trim();
    if (typed) card[box] = Number(typed);
  }
  return { card, extraYahtzees: Number(fields.at(-1)?.text) };
}

function Counsel({ position }: { position: Position }): JSX.Element {
  const { advice, problem, askAgain } = useAdvice(position);
  if (advice) return <Advice {...advice} />;
  if (!problem) return <p class="quiet">Thinking…</p>;
  return (
    <div class="part">
      <p class="problem">{problem.message}</p>
      {isWorthRetrying(problem) && (
        <div class="row">
          <Button press={askAgain}>Ask again</Button>
        </div>
      )}
    </div>
  );
}

/** Everything typed is kept in the address, so that a game lasts through a reload. */
function Advisor(): JSX.Element {
  const [typedDice, setDice] = useAddress('dice');
  const [rolls, setRolls] = useAddress('rolls');
  const [rulesName, setRules] = useAddress('rules');
  const [filled, setFilled] = useAddress('card');
  const rules = rulesName === 'official' ? rulesName : 'house';
  const rollsLeft = rolls === '0' || rolls === '1' ? Number(rolls) : REROLLS;
  const dice = [...typedDice.replace(/[\s,]/g, '')].map(Number);
  const fields = FIELD_NAMES.map((name, at) => ({ name, text: filled.split('_')[at] ?? '' }));
  const missing = whatIsMissing(dice, fields);

  function write(place: number, typed: string): void {
    const texts = fields.map(({ text }) => text).with(place, typed.replaceAll('_', ''));
    setFilled(texts.join('_'));
  }

  return (
    <>
      <h1>Yahtzee advisor</h1>
      <p class="quiet">Playing with real dice? Type your roll and your card.</p>
      <div class="columns">
        <section class="panel" aria-label="Your roll">
          <label>
            Five dice
            <input
              class="sheet"
              inputMode="numeric"
              autocomplete="off"
              placeholder="12334"
              value={typedDice}
              onInput={(event) => setDice(event.currentTarget.value)}
            />
          </label>
          <div class="row">
            <Choice label="Rolls left" value={rolls} options={ROLLS_LEFT} choose={setRolls} />
            <Choice label="Rules" value={rules} options={RULE_OPTIONS} choose={setRules} />
          </div>
          <div class="counsel" aria-live="polite">
            {missing ? (
              <p class="quiet">{missing}</p>
            ) : (
              <Counsel position={{ rules, dice, rollsLeft, ...readCard(fields) }} />
            )}
          </div>
        </section>
        <section class="panel">
          <h2>Your card</h2>
          <p class="quiet">Leave open boxes empty.</p>
          <div class="grid fields">
            {fields.map(({ name, text }, place) => (
              <TextField
                key={name}
                digits
                label={name}
                text={text}
                type={(typed) => write(place, typed)}
              />
            ))}
          </div>
          <p class="detail">{describeYahtzeeRules(rules)}</p>
        </section>
      </div>
    </>
  );
}

mount(Advisor);
