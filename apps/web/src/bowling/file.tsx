import type { Answer, FileAnswers } from '@parlor/client';
import { BOWLING_COLUMNS } from '@parlor/client';
import { type BowlingRules, LIMITS } from '@parlor/core/internal';
import { counted } from '@parlor/words';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { type ChosenFile, FilePicker } from '../files/picker.tsx';
import { Questions } from '../files/questions.tsx';
import { ReadingView } from '../files/reading.tsx';
import { ReadingStatus } from '../files/status.tsx';
import { useChosenFile } from '../files/use-chosen-file.ts';
import { useReading } from '../files/use-reading.ts';
import { Button } from '../page/controls.tsx';
import { scoreFile } from './score-file.ts';
import { Scores } from './scores.tsx';

function summaryOf({ games, reading: { leftOut, doubts } }: Answer<'scoreFile'>): string {
  const bad = games.filter((game) => 'error' in game).length;
  const sentences = [`Scored ${counted(games.length - bad, 'game')}.`];
  if (bad > 0) sentences.push(`${counted(bad, 'line')} could not be read.`);
  if (leftOut.length > 0) sentences.push(`${counted(leftOut.length, 'row')} left out.`);
  if (doubts.length > 0) sentences.push(`${counted(doubts.length, 'question')} to check.`);
  return sentences.join(' ');
}

function ScoredFile({ chosen, rules }: { chosen: ChosenFile; rules: BowlingRules }): JSX.Element {
  const read = useCallback(
    async (answers: FileAnswers) => scoreFile(await chosen.bytes(), { ...answers, rules }),
    [chosen, rules],
  );
  const [result, file] = useReading(read, BOWLING_COLUMNS, chosen.id);
  const blocking = file.reading?.doubts.filter((doubt) => doubt.aboutScores) ?? [];
  const aboutScores = file.questions.filter((doubt) => doubt.aboutScores);
  const others = file.questions.filter((doubt) => !doubt.aboutScores);
  return (
    <div class="columns">
      <div class="stack">
        <ReadingStatus
          file={file}
          blocking={blocking.length}
          summary={result ? summaryOf(result) : ''}
        />
        <Questions title="Needed for the scores" doubts={aboutScores} file={file} />
        <Questions title="To check, if you like" doubts={others} file={file} />
        {result && <Scores lines={result.games} outdated={file.busy} />}
      </div>
      <div class="stack">
        <ReadingView file={file} />
      </div>
    </div>
  );
}

export function FileScorer({ rules }: { rules: BowlingRules }): JSX.Element {
  const { chosen, isUnstored, choose } = useChosenFile();
  return (
    <section class="panel file">
      <h2>A file of games</h2>
      <FilePicker
        hint="or drop one here: XLSX, CSV, JSON, YAML or text"
        mostBytes={LIMITS.fileBytes}
        chosen={chosen}
        choose={choose}
      />
      {isUnstored && (
        <p class="quiet">Your browser cannot keep this file, so leaving the page may close it.</p>
      )}
      {chosen && <ScoredFile key={chosen.id} chosen={chosen} rules={rules} />}
      {chosen && (
        <div class="row">
          <Button press={() => choose(undefined)}>Close the file</Button>
        </div>
      )}
    </section>
  );
}
