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
  const { latest } = await api.wallet();
  if (!latest.trivia) return {};
  return stageOf(api, await api.show(latest.trivia));
}

/** What a screen reader says after each answer. */
function describeStatus(show: Answer<'show'>): string {
  const { last, question } = show;
  const verdict = last ? `${describeVerdict(last)}. ` : '';
  if (!question) return verdict + describePrize(show);
  const picture = question.pictureDescription ?? '';
  return `${verdict}Question ${question.number}. ${picture} ${question.text}`;
}

function Show(): JSX.Element {
  const [stage, act, notice] = useRequests<Stage | null>(null, load);
  const { show, art } = stage ?? {};
  const question = show?.question;
  const mayAnswer = show?.legalMoves.includes('answer');

  function start(): void {
    act(async (api) => {
      const started = await orOpen(api.startShow({}), api.show);
      return stageOf(api, started);
    });
  }

  function answer(choice: Letter): void {
    if (!show || !question || !mayAnswer) return;
    // The number is the one on screen, so a double press cannot answer the next question unseen.
    const move = { move: 'answer', choice, number: question.number } as const;
    act(async (api) => {
      const played = await orCurrent(api.playShow(show.id, move), () => api.show(show.id));
      return stageOf(api, played);
    });
  }

  return (
    <>
      <h1 class={show ? 'unseen' : undefined}>The Parlor Show</h1>
      <div class="unseen">
        <Status>{show && describeStatus(show)} </Status>
      </div>
      <div class="columns">
        {show && <Drawing picture={stagePicture(show, art, false)} />}
        {question && (
          <fieldset class="grid choices">
            <legend>
              Answer with a press, or with the keys a to d{!show.pays && '. This show is for fun'}
            </legend>
            {LETTERS.slice(0, question.choices.length).map((letter, at) => (
              <Button key={letter} shortcut={letter} off={!mayAnswer} press={() => answer(letter)}>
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
                : 'Right answers win a prize, and all five win the top one. It goes straight into your wallet.'}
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
