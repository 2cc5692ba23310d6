import type { ApiProblem } from '@parlor/client';
import { counted } from '@parlor/words';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isWorthRetrying } from '../page/api.ts';
import { Button } from '../page/controls.tsx';
import { Status } from '../page/parts.tsx';
import type { FileReading } from './use-reading.ts';

interface StatusProps {
  readonly file: FileReading;
  /** How many questions stand in the way. */
  readonly blocking: number;
  /** What to say of the result that is on show. It is empty if there is none. */
  readonly summary: string;
}

function messageFor({
  file: { busy, problem },
  blocking,
  summary,
}: StatusProps): JSX.Element | string {
  if (busy) return 'Reading the file…';
  if (!problem) return summary;
  if (isWorthRetrying(problem)) {
    const words = summary
      ? 'What is shown is from before your last change.'
      : 'The file has not been read.';
    return <span class="problem">{words}</span>;
  }
  if (problem.code === 'unclear-file' && blocking > 0) {
    return `Answer ${counted(blocking, 'question')} to go on.`;
  }
  return <span class="problem">{problem.message}</span>;
}

function describeTrouble({ code, message }: ApiProblem): string {
  if (code === 'unreachable') {
    return `${message} Your file and answers will be sent when it is back.`;
  }
  return `${message} Your file and answers are kept.`;
}

/** Announces each reading, and offers to send the file again when none came. */
export function ReadingStatus(props: StatusProps): JSX.Element {
  const { problem, tryAgain } = props.file;
  const status = useRef<HTMLDivElement>(null);
  // A screen reader announces changes to a status, but not what it starts with.
  const [mounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);

  function retry(): void {
    // The button is about to go, and would take the focus with it.
    status.current?.focus();
    tryAgain();
  }
  const trouble = problem && isWorthRetrying(problem) ? problem : undefined;
  return (
    <>
      <div ref={status} tabIndex={-1}>
        <Status>{mounted && messageFor(props)}</Status>
      </div>
      <div class="trouble" role="alert">
        {trouble && <p>{describeTrouble(trouble)}</p>}
        {trouble && (
          <Button look="main" press={retry}>
            Try again
          </Button>
        )}
      </div>
    </>
  );
}
