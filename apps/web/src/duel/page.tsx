import type { Api } from '@parlor/client';
import { duelPicture } from '@parlor/pictures';
import { duelSentence } from '@parlor/words';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useAddress } from '../page/address.ts';
import { GameLink } from '../page/game-link.tsx';
import { useLive, useTitleAlert } from '../page/live.ts';
import { Drawing, mount, Status } from '../page/parts.tsx';
import { useRefreshAt } from '../page/refresh.ts';
import { useRequests } from '../page/requests.tsx';
import { isInLobby } from '../page/rooms.ts';
import { Challenges, useChallenges } from './challenges.tsx';
import { openDuel, play, rematch, type Shown, showing } from './duels.ts';
import { Ending, Waiting } from './moves.tsx';
import { NewDuel } from './new-duel.tsx';

function Duels(): JSX.Element {
  const [linked, setLinked] = useAddress('game');
  const [shown, act, notice, refresh] = useRequests<Shown | null>(null, load);
  const duel = shown?.duel;
  const waiting = duel?.status === 'waiting' ? duel : null;
  const challenges = useChallenges(duel?.id);
  const isChallenged = [waiting, ...challenges].some((challenge) => challenge?.you === 1);

  const isDown = useLive(waiting, refresh);
  useRefreshAt(waiting?.wakeAt, refresh);
  useTitleAlert(isChallenged ? 'Your turn' : null);
  useEffect(() => {
    if (shown) setLinked(duel?.id ?? '');
  }, [shown]);

  function load(api: Api, before: Shown | null): Promise<Shown> {
    return openDuel(api, before ? before.duel?.id : linked);
  }

  return (
    <>
      <h1 class={duel ? 'unseen' : undefined}>Duels</h1>
      <div class="unseen">
        <Status>
          {shown?.remark} {duel && duelSentence(duel)}
        </Status>
      </div>
      {shown && (
        <div class={duel ? 'columns play' : 'columns'}>
          {duel && (
            <Drawing class={duel.ending === 'fought' ? 'rolled' : ''} picture={duelPicture(duel)} />
          )}
          <div class="stack play">
            {shown.remark && <p class="game-remark">{shown.remark}</p>}
            {waiting && (
              <Waiting
                duel={waiting}
                isDown={isDown}
                send={(move) => act((api) => play(api, waiting, move))}
              />
            )}
            {duel && !waiting && (
              <Ending duel={duel} rematch={() => act((api) => rematch(api, duel))} />
            )}
            <Challenges challenges={challenges} open={(id) => act((api) => openDuel(api, id))} />
            {waiting?.you === 0 ? (
              <GameLink page="duel" id={waiting.id} />
            ) : (
              <NewDuel
                balance={shown.balance}
                challenge={(terms) => act(async (api) => showing(await api.startDuel(terms)))}
              />
            )}
          </div>
        </div>
      )}
      {notice}
    </>
  );
}

function NeedsClub(): JSX.Element {
  return (
    <article>
      <h1>Duels</h1>
      <section class="panel">
        <h2>Duels need a club</h2>
        <p>
          Two friends stake the same and roll one die each, and the higher takes it all. No money
          passes between players in the lobby, where anyone can make more guests.
        </p>
        <p>
          <a href="/rooms">Start a club, or go to one of yours</a>. From a Discord server,{' '}
          <code>/web</code> signs this browser in.
        </p>
      </section>
    </article>
  );
}

mount(isInLobby ? NeedsClub : Duels);
