import type { Reading } from '@parlor/client';
import { counted } from '@parlor/words';
import type { JSX } from 'preact';
import { Button } from '../page/controls.tsx';
import { usePages } from '../page/pager.tsx';
import { Columns } from './columns.tsx';
import type { FileReading } from './use-reading.ts';

const PAGE = 10;
/** A longer list of rows starts folded. */
const MOST_UNFOLDED = 3;
const MOST_HEADERS = 3;

export function describePlace({ line, tab }: Reading['headers'][number]): string {
  return tab === undefined ? `Line ${line}` : `${tab}, line ${line}`;
}

function Notes({ reading: { notes, headers } }: { reading: Reading }): JSX.Element | null {
  const places = headers.slice(0, MOST_HEADERS).map(describePlace);
  if (headers.length > MOST_HEADERS) {
    places.push(`and ${counted(headers.length - MOST_HEADERS, 'other')}`);
  }
  if (notes.length + places.length === 0) return null;
  return (
    <div class="part">
      <h3>Notes</h3>
      <ul class="plain-list">
        {places.length > 0 && <li>Taken for headings: {places.join('; ')}.</li>}
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </div>
  );
}

function LeftOut({ rows }: { rows: Reading['leftOut'] }): JSX.Element | null {
  const [shown, pager] = usePages(rows, PAGE, 'rows');
  if (rows.length === 0) return null;
  return (
    <details class="left-out" open={rows.length <= MOST_UNFOLDED}>
      <summary>{counted(rows.length, 'row')} left out</summary>
      <div class="part">
        <ul class="bare-list">
          {shown.map((row, at) => (
            <li key={at}>
              <span class="quiet">{describePlace(row)}:</span> {row.reason}
            </li>
          ))}
        </ul>
        {pager}
      </div>
    </details>
  );
}

/** How a file of any kind was understood, with the means to correct it. */
export function ReadingView({ file }: { file: FileReading }): JSX.Element | null {
  const { reading } = file;
  if (!reading) return null;
  // Until it is known where the scores are, every row counts as left out.
  const awaitsScores = reading.doubts.some(({ aboutScores }) => aboutScores);
  const canStartOver = file.corrected || reading.columns.length > 0 || file.questions.length > 0;
  return (
    <>
      <Columns reading={reading} file={file} />
      {(file.current || file.busy) && (
        <div class={file.busy ? 'stack outdated' : 'stack'}>
          {!awaitsScores && <LeftOut rows={reading.leftOut} />}
          <Notes reading={reading} />
        </div>
      )}
      {canStartOver && (
        <div class="row">
          <Button off={!file.corrected} press={file.startOver}>
            Start over
          </Button>
        </div>
      )}
    </>
  );
}
