import { type Answer, type Api, type Evidence, lastEvidence } from '@parlor/client';
import { checkProof, DICE, rollDice } from '@parlor/core/internal';
import { describeProof } from '@parlor/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Ask } from '../page/controls.tsx';
import { mount, Status } from '../page/parts.tsx';
import { useRequests } from '../page/requests.tsx';

interface FairState {
  readonly wallet: Answer<'wallet'>;
  readonly games: readonly Evidence[];
}

const FIELDS = {
  commitment: 'Commitment',
  secret: 'Secret',
  clientSeed: 'Client seed',
  labels: 'Labels, such as casino, player, 0:0:0 for Yahtzee or 0:0 for a duel',
};

async function load(api: Api): Promise<FairState> {
  const wallet = await api.wallet();
  return { wallet, games: await lastEvidence(api) };
}

/** A Yahtzee roll's label has three parts, as in 0:0:0. Any other label is of a single die. */
function countDice(label: string): number {
  return label.split(':').length === 3 ? DICE : 1;
}

function AnyGame(): JSX.Element {
  const [typed, setTyped] = useState<Record<string, string>>({ labels: 'casino, player' });
  const proof = {
    commitment: typed.commitment?.trim() ?? '',
    secret: typed.secret?.trim() ?? '',
    clientSeed: typed.clientSeed ?? '',
  };
  const ready = proof.commitment !== '' && proof.secret !== '';
  const labels = ready ? [...new Set(typed.labels?.split(/[\s,]+/).filter(Boolean))] : [];
  return (
    <section class="panel">
      <h2>Any game</h2>
      {Object.entries(FIELDS).map(([field, label]) => (
        <label key={field}>
          {label}
          <input
            spellcheck={false}
            value={typed[field]}
            onInput={({ currentTarget: { value } }) =>
              setTyped((before) => ({ ...before, [field]: value }))
            }
          />
        </label>
      ))}
      <Status>{ready && describeProof(checkProof(proof, []))}</Status>
      {labels.map((label) => (
        <p key={label}>
          <code>{label}</code> rolls{' '}
          <strong>{rollDice(proof, label, countDice(label)).join(' ')}</strong>
        </p>
      ))}
    </section>
  );
}

function describeNextGame(wallet: Answer<'wallet'> | undefined): string {
  if (!wallet) return 'commitment';
  const commitment = `commitment ${wallet.nextCommitment}`;
  return wallet.nextSeed ? `${commitment}\nseed ${wallet.nextSeed}` : commitment;
}

function Fair(): JSX.Element {
  const [state, act, notice] = useRequests<FairState | null>(null, load);

  function chooseSeed(seed: string): Promise<boolean> {
    return act(async (api) => {
      await api.chooseSeed(seed);
      return load(api);
    });
  }

  return (
    <>
      <h1>Check the dice</h1>
      <p class="quiet">
        A game's dice come from a secret that is chosen beforehand, and shown afterwards. The sums
        on this page are done in your browser. Choose a seed after seeing the commitment, and we
        cannot have picked a secret that suits us.
      </p>
      <div class="columns">
        <div class="stack">
          <section class="panel">
            <h2>Your next game</h2>
            <pre>{describeNextGame(state?.wallet)}</pre>
            <Ask label="A seed of your own" action="Use it" hint="Any words" send={chooseSeed} />
          </section>
          {state?.games.map(({ name, proof: { commitment, clientSeed, secret }, claims }) => (
            <section key={name} class="panel">
              <h2>Your last {name}</h2>
              <p class="status">
                {secret
                  ? describeProof(checkProof({ commitment, clientSeed, secret }, claims))
                  : 'It is still on, so its secret is not shown yet.'}
              </p>
              <pre>{`commitment ${commitment}\nsecret ${secret ?? '…'}\nseed ${clientSeed}`}</pre>
            </section>
          ))}
        </div>
        <AnyGame />
      </div>
      {notice}
    </>
  );
}

mount(Fair);
