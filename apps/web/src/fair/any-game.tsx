import { checkProof, compareDice, DICE, type Proof, rollDice } from '@parlor/core/internal';
import { checkOfDice, checkOfSecret } from '@parlor/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TextField } from '../page/controls.tsx';
import { Checks } from './checks.tsx';

type FullProof = Proof & { readonly secret: string };

/** A Yahtzee roll's label has three parts, as in 0:0:0. Any other label is of a single die. */
function countDice(label: string): number {
  return label.split(':').length === 3 ? DICE : 1;
}

const diceIn = (text: string): number[] => [...text.replace(/\D/g, '')].map(Number);

interface ResultProps {
  readonly proof: FullProof;
  /** Each label, with the dice that were typed for it. */
  readonly rolls: readonly { label: string; text: string }[];
}

function Result({ proof, rolls }: ResultProps): JSX.Element {
  const claims = rolls.map(({ label, text }) => ({ label, dice: diceIn(text) }));
  const checks = [
    checkOfSecret(checkProof(proof, []).commitmentHolds),
    checkOfDice(compareDice(proof, claims), 'that you entered'),
  ];
  return (
    <>
      <Checks checks={checks} />
      {rolls.map(({ label }) => (
        <p key={label} class="detail">
          With this secret and seed, <code>{label}</code> would roll{' '}
          <strong>{rollDice(proof, label, countDice(label)).join(' ')}</strong>
        </p>
      ))}
    </>
  );
}

/** It never says "fair", since it cannot know when the commitment was first seen. */
export function AnyGame(): JSX.Element {
  const [commitment, setCommitment] = useState('');
  const [secret, setSecret] = useState('');
  const [clientSeed, setClientSeed] = useState('');
  const [labels, setLabels] = useState('casino, player');
  const [typedDice, setTypedDice] = useState(new Map<string, string>());

  const proof = { commitment: commitment.trim(), secret: secret.trim(), clientSeed };
  const isReady = proof.commitment !== '' && proof.secret !== '';
  const rolls = [...new Set(labels.match(/[^\s,]+/g))].map((label) => ({
    label,
    text: typedDice.get(label) ?? '',
  }));
  return (
    <section class="panel" aria-labelledby="any-game">
      <h2 id="any-game">Any game</h2>
      <TextField
        label="Commitment, as shown before the game"
        text={commitment}
        type={setCommitment}
      />
      <TextField label="Secret" text={secret} type={setSecret} />
      <TextField label="Client seed" text={clientSeed} type={setClientSeed} />
      <TextField label="Labels of the rolls" text={labels} type={setLabels} />
      <p class="detail">
        The casino's are <code>casino</code> and <code>player</code>. Yahtzee's are seat:turn:roll,
        from <code>0:0:0</code>, and only a roll's new dice count. A duel's are seat:roll, from{' '}
        <code>0:0</code>.
      </p>
      <div class="grid fields">
        {rolls.map(({ label, text }) => (
          <TextField
            key={label}
            digits
            label={`You saw, for ${label}`}
            text={text}
            type={(dice) => setTypedDice((before) => new Map(before).set(label, dice))}
          />
        ))}
      </div>
      <div class="part" role="status">
        {isReady && <Result proof={proof} rolls={rolls} />}
      </div>
    </section>
  );
}
