import type { Doubt, FileAnswers } from '@parlor/client';
import { doubtKey } from '@parlor/client';
import type { JSX } from 'preact';
import { Choice } from '../page/controls.tsx';
import { choiceGiven, isAmong } from './corrections.ts';
import type { FileReading } from './use-reading.ts';

function Question({ doubt, file }: { doubt: Doubt; file: FileReading }): JSX.Element {
  const given = choiceGiven(doubt, file.answers);
  const isOpen = isAmong(doubt, file.reading?.doubts ?? []);
  const options = doubt.choices.map(({ answers, label }): [FileAnswers | undefined, string] => [
    answers,
    label,
  ]);
  if (!given) options.unshift([undefined, isOpen ? 'Choose…' : 'Settled by a later choice']);
  return (
    <div class={isOpen && !given ? 'question open' : 'question'}>
      <Choice
        label={doubt.question}
        value={given?.answers}
        options={options}
        choose={(answers) => {
          if (answers) file.answer(doubt, answers);
        }}
      />
    </div>
  );
}

interface QuestionsProps {
  readonly title: string;
  /** Some or all of the file's questions. */
  readonly doubts: readonly Doubt[];
  readonly file: FileReading;
}

export function Questions({ title, doubts, file }: QuestionsProps): JSX.Element | null {
  if (doubts.length === 0) return null;
  return (
    <div class="part">
      <h3>{title}</h3>
      {doubts.map((doubt) => (
        <Question key={doubtKey(doubt)} doubt={doubt} file={file} />
      ))}
    </div>
  );
}
