import { type Answer, type Api, orCurrent, orOpen } from '@parlor/client';
import { formatDollars, LETTERS, type Letter } from '@parlor/core/internal';
import { pictureOnStage, stagePicture } from '@parlor/pictures';
import { describePrize, describeVerdict, letterOf } from '@parlor/words';
import type { JSX } from 'preact';
import { Button } from '../page/controls.tsx';
import { Drawing, mount, Status } from '../page/parts.tsx';
import { useRequests } from '../page/requests.tsx';

interface Stage {
  readonly show?: Answer<'show'>;
  readonly art?: string | undefined;
}

async function stageOf(api: Api, show: Answer<'show'>): Promise<Stage> {
  const path = pictureOnStage(show);
  return { show, art: path ? await api.picture(path) : undefined };
}

async function load(api: Api): Promise<Stage> {
  const { trivia } = (await api.wallet()).latest;
  return trivia ? stageOf(api, await api.show(trivia)) : {};
}

function Show(): JSX.Element {
  const [stage, act, notice] = useRequests<Stage | null>(null, load);
  const { show, art } = stage ?? {};
  const question = show?.question;

  const start = (): void =>
    act(async (api) => stageOf(api, await orOpen(api.startShow({}), api.show)));
  // The number is the one on screen at the press, so a double press cannot answer the next question unseen.
  const answer = (choice: Letter): void =>
    act(async (api, now) => {
      if (!show || !question) return now;
      return stageOf(
        api,
        await orCurrent(
          api.playShow(show.id, { move: 'answer', choice, number: question.number }),
          () => api.show(show.id),
        ),
      );
    });

  return (
    <>
      <h1 class={show ? 'unseen' : undefined}>The Parlor Show</h1>
      <div class="unseen">
        <Status>
          {show?.last && `${describeVerdict(show.last)}. `}
          {question
            ? `Question ${question.number}. ${question.pictureDescription ?? ''} ${question.text}`
            : show && describePrize(show)}
        </Status>
      </div>
      <div class="columns">
        {show && <Drawing picture={stagePicture(show, art, false)} />}
        {question && (
          <fieldset class="grid choices">
            <legend>
              Answer with a press, or with the keys a to d{show?.pays || '. This show is for fun'}
            </legend>
            {LETTERS.slice(0, question.choices.length).map((letter, at) => (
              <Button key={letter} shortcut={letter} press={() => answer(letter)}>
                <b>{letterOf(at)}</b> {question.choices[at]}
              </Button>
            ))}
          </fieldset>
        )}
        {stage && !question && (
          <section class="panel">
            <h2>{show ? describePrize(show) : 'Five questions, each harder than the last'}</h2>
            <p>
              {show
                ? `Your wallet holds ${formatDollars(show.balance)}.`
                : 'Two right answers win a prize, and all five win the top one. It goes straight into your wallet.'}
            </p>
            <Button look="main" press={start}>
              {show ? 'Play again' : 'Start the show'}
            </Button>
          </section>
        )}
      </div>
      {notice}
    </>
  );
}

mount(Show);
