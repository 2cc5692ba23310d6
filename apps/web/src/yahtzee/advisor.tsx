import type { Answer } from '@parlor/client';
import { BOXES, type Box, boxName, DICE } from '@parlor/core/internal';
import type { JSX } from 'preact';
import { useAddress } from '../page/address.ts';
import { Choice } from '../page/controls.tsx';
import { mount } from '../page/parts.tsx';
import { useRequests } from '../page/requests.tsx';
import { Advice, RULE_OPTIONS } from './coach.tsx';

const ROLLS_LEFT = [
  ['', '2'],
  ['1', '1'],
  ['0', '0'],
] as const;

/** Everything typed is kept in the address, so that a game lasts through a reload. */
function Advisor(): JSX.Element {
  const [advice, act, notice] = useRequests<Answer<'advice'> | null>(null, undefined, false);
  const [dice, setDice] = useAddress('dice');
  const [rolls, setRolls] = useAddress('rolls');
  const [rulesName, setRules] = useAddress('rules');
  const [filled, setFilled] = useAddress('card');
  const rules = rulesName === 'official' ? rulesName : 'house';
  const fields = [...BOXES.map(boxName), 'Extra Yahtzees'].map((name, at) => ({
    name,
    text: filled.split('_')[at] ?? '',
  }));

  function ask(event: Event): void {
    event.preventDefault();
    const card: Partial<Record<Box, number>> = {};
    for (const [at, box] of BOXES.entries()) {
      const typed = fields[at]?.text;
      if (typed) card[box] = Number(typed);
    }
    const faces = [...dice.replace(/\D/g, '')].map(Number);
    // The earlier advice goes first, so that it is not left beside a refusal.
    act(() => null);
    act((api) =>
      api.advice({
        rules,
        card,
        extraYahtzees: Number(fields.at(-1)?.text),
        dice: faces,
        rollsLeft: Number(rolls || 2),
      }),
    );
  }
  const write = (place: number, typed: string): void =>
    setFilled(fields.map(({ text }, at) => (at === place ? typed : text)).join('_'));

  return (
    <>
      <h1>Yahtzee advisor</h1>
      <p class="quiet">
        Playing with real dice? Enter your roll and your card, and see the best play.
      </p>
      <form class="columns" onSubmit={ask}>
        <section class="panel">
          <h2>Your roll</h2>
          <label>
            Five dice
            <input
              class="sheet"
              required
              inputMode="numeric"
              pattern={`([ ,]*[1-6]){${DICE}} *`}
              title="Five digits from 1 to 6"
              placeholder="12334"
              value={dice}
              onInput={(event) => setDice(event.currentTarget.value)}
            />
          </label>
          <div class="row">
            <Choice label="Rolls left" value={rolls} options={ROLLS_LEFT} choose={setRolls} />
            <Choice label="Rules" value={rules} options={RULE_OPTIONS} choose={setRules} />
            <button type="submit" class="main">
              Advise me
            </button>
          </div>
          <div aria-live="polite">{advice && <Advice {...advice} />}</div>
        </section>
        <section class="panel">
          <h2>Your card</h2>
          <p class="quiet">Leave open boxes empty.</p>
          <div class="grid fields">
            {fields.map(({ name, text }, place) => (
              <label key={name}>
                {name}
                <input
                  type="number"
                  min={0}
                  value={text}
                  onInput={(event) => write(place, event.currentTarget.value)}
                />
              </label>
            ))}
          </div>
        </section>
      </form>
      {notice}
    </>
  );
}

mount(Advisor);
