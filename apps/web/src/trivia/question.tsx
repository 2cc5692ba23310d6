import type { Answer } from '@parlor/client';
import { LETTERS, type Letter } from '@parlor/core/internal';
import { stagePicture } from '@parlor/pictures';
import { letterOf } from '@parlor/words';
import type { JSX } from 'preact';
import { publicApi } from '../page/api.ts';
import { Button } from '../page/controls.tsx';
import { Drawing } from '../page/parts.tsx';
import { LoadFailure, useSideLoad } from '../page/side-load.tsx';

/** Longer answers are set smaller, so that their buttons keep their size. */
const SHORT_CHOICE = 36;

interface QuestionProps {
  readonly show: Answer<'show'>;
  readonly question: NonNullable<Answer<'show'>['question']>;
  answer(number: number, choice: Letter): void;
}

/** The stage, and a button for each answer. */
export function Question({ show, question, answer }: QuestionProps): JSX.Element {
  const art = useSideLoad(question.picture, publicApi.picture);
  const mayAnswer = show.legalMoves.includes('answer');
  const isWordy = question.choices.some((choice) => choice.length > SHORT_CHOICE);
  return (
    <div class="columns play">
      <Drawing class="stage" picture={stagePicture(show, art.value, false)} />
      <div class="stack play">
        <fieldset class={isWordy ? 'grid choices wordy' : 'grid choices'}>
          <legend class="unseen">Your answer</legend>
          {LETTERS.slice(0, question.choices.length).map((letter, at) => (
            <Button
              key={letter}
              shortcut={letter}
              off={!mayAnswer}
              press={() => mayAnswer && answer(question.number, letter)}
            >
              <b>{letterOf(at)}</b> <span>{question.choices[at]}</span>
            </Button>
          ))}
        </fieldset>
        <LoadFailure what="The picture" load={art} />
        {art.failed && <p>In words: {question.pictureDescription}</p>}
        {!show.pays && <p class="quiet">This show is for fun, as you had no paying one left.</p>}
        <p class="quiet wide-only">The keys A to D answer too.</p>
      </div>
    </div>
  );
}
