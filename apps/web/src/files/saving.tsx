import type { Api, ColumnRole, FileAnswers, Reading } from '@parlor/client';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { randomHex } from '../page/api.ts';
import { Button } from '../page/controls.tsx';
import { asPlayer } from '../page/player.ts';
import type { ChosenFile } from './picker.tsx';
import { Questions } from './questions.tsx';
import { ReadingView } from './reading.tsx';
import { ReadingStatus } from './status.tsx';
import { useReading } from './use-reading.ts';

export interface Preview {
  /** What saving would do. */
  readonly summary: string;
  /** The first records, and any remarks. */
  readonly lines: readonly string[];
  readonly reading: Reading;
}

interface SavingProps {
  readonly chosen: ChosenFile;
  readonly roles: readonly ColumnRole[];
  /** The file is read again whenever this is another function. */
  preview(api: Api, bytes: Uint8Array<ArrayBuffer>, answers: FileAnswers): Promise<Preview>;
  save(answers: FileAnswers): void;
  close(): void;
}

/** A file that is shown as it was read, can be corrected, and is saved only when the user says so. */
export function FileToSave({ chosen, roles, preview, save, close }: SavingProps): JSX.Element {
  const read = useCallback(
    (answers: FileAnswers) =>
      asPlayer(randomHex(), async (api) => preview(api, await chosen.bytes(), answers)),
    [chosen, preview],
  );
  const [result, file] = useReading(read, roles, chosen.id);
  const isReady = result !== undefined && !file.busy && !file.problem;
  return (
    <>
      <ReadingStatus
        file={file}
        blocking={file.reading?.doubts.length ?? 0}
        summary={result?.summary ?? ''}
      />
      <Questions title="Needed to save it" doubts={file.questions} file={file} />
      {result && (
        <ul class={file.busy ? 'plain-list outdated' : 'plain-list'}>
          {result.lines.map((line, at) => (
            <li key={at}>{line}</li>
          ))}
        </ul>
      )}
      <div class="row">
        <Button look="main" off={!isReady} press={() => save(file.answers)}>
          Save it
        </Button>
        <Button press={close}>Close the file</Button>
      </div>
      <ReadingView file={file} />
    </>
  );
}
