import type { Api } from '@parlor/client';
import { formatDollars } from '@parlor/core/internal';
import type { JSX } from 'preact';
import { Field, Form, Menu, type Values } from '../page/form.tsx';
import { asKnownPlayer } from '../page/player.ts';
import { useRefreshOnReturn } from '../page/refresh.ts';
import { clubIdOf, ROOM_KEY } from '../page/rooms.ts';
import { LoadFailure, useSideLoad } from '../page/side-load.tsx';

interface NewDuelProps {
  readonly balance: number;
  challenge(terms: Parameters<Api['startDuel']>[0]): Promise<boolean>;
}

/** Only a club has a list of its members, so in a server a challenge is to anyone. */
export function NewDuel({ balance, challenge }: NewDuelProps): JSX.Element {
  const club = useSideLoad(clubIdOf(ROOM_KEY) ?? null, () => asKnownPlayer((api) => api.club()));
  useRefreshOnReturn(club.reload);
  const others = (club.value?.members ?? []).filter(({ you }) => !you);
  const opponents = others.map(({ player, name }) => [player, name] as const);
  const send = (values: Values): Promise<boolean> =>
    challenge({ bet: values('bet'), against: values('against') || undefined });

  return (
    <section class="panel">
      <h2>A new duel</h2>
      <Form action="Challenge" send={send}>
        <div class="row">
          <Field name="bet" label="Stake" hint="100, 1.5k, half" />
          <Menu name="against" label="Against" options={[['', 'Anyone here'], ...opponents]} />
        </div>
      </Form>
      <LoadFailure what="The list of members" load={club} />
      <p class="quiet">
        You both stake the same and roll one die, and the higher takes it all. Your stake leaves
        your wallet now, and comes back if nobody accepts. You have {formatDollars(balance)}.
      </p>
    </section>
  );
}
