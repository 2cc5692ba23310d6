import { type Answer, type Api, orCurrent, orOpen } from '@parlor/client';
import { formatDollars, type Letter } from '@parlor/core/internal';
import { stagePicture } from '@parlor/pictures';
import { describePaidShows, describePrize, describeVerdict } from '@parlor/words';
import type { JSX } from 'preact';
import { Banner } from '../page/banner.tsx';
import { describeMidnight } from '../page/clock.ts';
import { Button } from '../page/controls.tsx';
import { Drawing, mount, Status } from '../page/parts.tsx';
import { asKnownPlayer } from '../page/player.ts';
import { useRefreshAt, useRefreshOnReturn } from '../page/refresh.ts';
import { useRequests } from '../page/requests.tsx';
import { useSideLoad } from '../page/side-load.tsx';
import { Question } from './question.tsx';

type Show = Answer<'show'>;

interface Stage {
  readonly show?: Show;
}

async function load(api: Api): Promise<Stage> {
  const { latest } = await api.wallet();
  return latest.trivia ? { show: await api.show(latest.trivia) } : {};
}

/** What a screen reader says after each answer. */
function describeStatus(show: Show): string {
  const { last, question } = show;
  const verdict = last ? `${describeVerdict(last)}. ` : '';
  if (!question) return verdict + describePrize(show);
  const picture = question.pictureDescription ?? '';
  return `${verdict}Question ${question.number}. ${picture} ${question.text}`;
}

/** Says whether the next show will pay. */
function PaidShows(): JSX.Element {
  const wallet = useSideLoad('wallet', () => asKnownPlayer((api) => api.wallet()));
  const paidShows = wallet.value?.paidShows;
  useRefreshOnReturn(wallet.reload);
  useRefreshAt(paidShows?.renewAt, wallet.reload);
  return (
    <p class="quiet">
      {paidShows && describePaidShows(paidShows, describeMidnight(paidShows.renewAt))}
    </p>
  );
}

function Opening({ start }: { start(): void }): JSX.Element {
  return (
    <article class="panel">
      <h2>Five questions, each harder than the last</h2>
      <p>
        Right answers win a prize, and all five win the top one. It goes straight into your wallet.
      </p>
      <Button look="main" press={start}>
        Start the show
      </Button>
      <PaidShows />
    </article>
  );
}

function Closing({ show, start }: { show: Show; start(): void }): JSX.Element {
  return (
    <div class="columns play">
      <Drawing picture={stagePicture(show)} />
      <div class="stack play">
        <Banner isWin={Boolean(show.prize)} headline={describePrize(show)}>
          <p>Your wallet holds {formatDollars(show.balance)}.</p>
        </Banner>
        <Button look="main" press={start}>
          Play again
        </Button>
        <PaidShows />
      </div>
    </div>
  );
}

function ShowPage(): JSX.Element {
  const [stage, act, notice] = useRequests<Stage | null>(null, load);
  const show = stage?.show;

  function start(): void {
    act(async (api) => ({ show: await orOpen(api.startShow({}), api.show) }));
  }

  /** The number is the one on screen, so a late press cannot answer the next question unseen. */
  function answer({ id }: Show, number: number, choice: Letter): void {
    act(async (api) => {
      const move = api.playShow(id, { move: 'answer', choice, number });
      return { show: await orCurrent(move, () => api.show(id)) };
    });
  }

  return (
    <>
      <h1 class={show ? 'unseen' : undefined}>The Parlor Show</h1>
      <div class="unseen">
        <Status>{show && describeStatus(show)} </Status>
      </div>
      {stage && !show && <Opening start={start} />}
      {show?.question && (
        <Question
          show={show}
          question={show.question}
          answer={(number, choice) => answer(show, number, choice)}
        />
      )}
      {show && !show.question && <Closing show={show} start={start} />}
      {notice}
    </>
  );
}

mount(ShowPage);
