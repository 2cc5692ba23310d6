import type { Answer } from '@parlor/client';
import { counted } from '@parlor/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../page/controls.tsx';
import { usePages } from '../page/pager.tsx';

export type Line = Answer<'scoreFile'>['games'][number];

const PAGE = 15;

interface Field {
  readonly heading: string;
  readonly class?: string;
  textOf(line: Line): string | number | undefined;
}

/** What a file may say of a game beside its score. */
const FIELDS: readonly Field[] = [
  { heading: 'Line', class: 'whole quiet', textOf: ({ line }) => line },
  { heading: 'Bowler', class: 'bowler', textOf: ({ player }) => player },
  { heading: 'Date', class: 'whole', textOf: (line) => ('error' in line ? undefined : line.date) },
  {
    heading: 'Game',
    class: 'figure',
    textOf: (line) => ('error' in line ? undefined : line.number),
  },
];

function remarksOn(line: Line): string[] {
  if ('error' in line) return [line.error.detail];
  const recorded = line.recorded === undefined ? undefined : `The file says ${line.recorded}.`;
  const unfinished = line.complete ? undefined : 'The game is not finished.';
  return [recorded, unfinished, line.dateError, line.notice].filter(
    (remark) => remark !== undefined,
  );
}

interface RowProps {
  readonly line: Line;
  readonly fields: readonly Field[];
  readonly startsTab: boolean;
}

/**
 * A tab's name and a remark each get a row of their own, since a phone has no room for another
 * column.
 */
function Rows({ line, fields, startsTab }: RowProps): JSX.Element {
  const remarks = remarksOn(line);
  const width = fields.length + 1;
  return (
    <>
      {startsTab && (
        <tr class="tab">
          <td colSpan={width}>Tab: {line.tab}</td>
        </tr>
      )}
      <tr class={remarks.length > 0 ? 'remarked' : undefined}>
        {fields.map((field) => (
          <td key={field.heading} class={field.class}>
            {field.textOf(line)}
          </td>
        ))}
        <td class="figure total">{'error' in line ? '—' : line.total}</td>
      </tr>
      {remarks.length > 0 && (
        <tr class="remark">
          <td class="problem" colSpan={width}>
            {remarks.join(' ')}
          </td>
        </tr>
      )}
    </>
  );
}

/** `outdated` scores are hidden but keep their place, so that the menus below do not move. */
export function Scores({
  lines,
  outdated,
}: {
  lines: readonly Line[];
  outdated: boolean;
}): JSX.Element {
  const [onlyRemarked, setOnlyRemarked] = useState(false);
  const remarked = lines.filter((line) => remarksOn(line).length > 0);
  const canFilter = remarked.length > 0 && lines.length > PAGE;
  const [shown, pager] = usePages(canFilter && onlyRemarked ? remarked : lines, PAGE, 'games');
  const fields = FIELDS.filter((field) => lines.some((line) => field.textOf(line) !== undefined));
  return (
    <div class={outdated ? 'part outdated' : 'part'}>
      {canFilter && (
        <div class="row">
          <Button pressed={onlyRemarked} press={() => setOnlyRemarked(!onlyRemarked)}>
            Only the {counted(remarked.length, 'game')} to check
          </Button>
        </div>
      )}
      <table class="scores" aria-label="Scores">
        <thead>
          <tr>
            {fields.map((field) => (
              <th key={field.heading} class={field.class}>
                {field.heading}
              </th>
            ))}
            <th class="figure">Score</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((line, at) => (
            <Rows
              key={at}
              line={line}
              fields={fields}
              startsTab={line.tab !== shown[at - 1]?.tab}
            />
          ))}
        </tbody>
      </table>
      {pager}
    </div>
  );
}
