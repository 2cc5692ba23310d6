import {
  ApiProblem,
  type ColumnRole,
  type Doubt,
  type FileAnswers,
  type Reading,
} from '@parlor/client';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isWorthRetrying } from '../page/api.ts';
import { answersOf, giveAnswer, giveRole, NO_CORRECTIONS, questionsOf } from './corrections.ts';
import { loadCorrections, storeCorrections } from './tab-storage.ts';

/** Arrow keys pick every option that they pass, and each pick would send the whole file. */
const SETTLE_MS = 150;
/** While the server cannot be reached, the pause between tries doubles up to the longest. */
const FIRST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 60_000;

/** Sends the file with the user's answers. It is called again whenever it or they change. */
export type Read<Result> = (answers: FileAnswers) => Promise<Result>;

interface Outcome<Result> {
  readonly request: () => Promise<Result>;
  /** After a problem that is worth retrying, this is the result from before it. */
  readonly result: Result | undefined;
  readonly problem?: ApiProblem;
  /** The last that came, so that a failure takes no menu away. */
  readonly reading: Reading | undefined;
}

/** What the parts that show and correct a reading need, for any kind of file. */
export interface FileReading {
  readonly roles: readonly ColumnRole[];
  readonly reading: Reading | undefined;
  /** Whether `reading` was made with the latest answers. */
  readonly current: boolean;
  readonly busy: boolean;
  readonly problem: ApiProblem | undefined;
  readonly answers: FileAnswers;
  /** Both the open and the answered. */
  readonly questions: readonly Doubt[];
  readonly corrected: boolean;
  answer(doubt: Doubt, answers: FileAnswers): void;
  setRole(heading: string, role: string): void;
  startOver(): void;
  tryAgain(): void;
}

function problemOf(error: unknown): ApiProblem {
  return error instanceof ApiProblem
    ? error
    : new ApiProblem({ code: 'internal', detail: 'Something went wrong.' });
}

function afterFailure<Result>(
  last: Outcome<Result> | undefined,
  request: () => Promise<Result>,
  problem: ApiProblem,
): Outcome<Result> {
  const result = isWorthRetrying(problem) ? last?.result : undefined;
  return { request, problem, result, reading: problem.reading ?? last?.reading };
}

/**
 * Reads one file again each time that its user corrects it. While `busy`, the result is the one
 * before, and is not to be shown.
 */
export function useReading<Result extends { reading: Reading }>(
  read: Read<Result>,
  roles: readonly ColumnRole[],
  fileId: string,
): [Result | undefined, FileReading] {
  const [corrections, setCorrections] = useState(() => loadCorrections(fileId));
  const [tries, setTries] = useState(0);
  const [outcome, setOutcome] = useState<Outcome<Result>>();
  const answers = useMemo(() => answersOf(corrections), [corrections]);
  const request = useMemo(() => () => read(answers), [read, answers, tries]);

  useLayoutEffect(() => storeCorrections(fileId, corrections), [fileId, corrections]);

  useEffect(() => {
    let wanted = true;
    let pause = FIRST_PAUSE_MS;
    let timer = setTimeout(send, outcome ? SETTLE_MS : 0);

    function stopWaiting(): void {
      clearTimeout(timer);
      removeEventListener('online', send);
    }

    // A weak signal can come back without an `online` event, so there is a timer too.
    function sendWhenReachable(): void {
      addEventListener('online', send);
      timer = setTimeout(send, pause);
      pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
    }

    async function send(): Promise<void> {
      stopWaiting();
      try {
        const result = await request();
        if (wanted) setOutcome({ request, result, reading: result.reading });
      } catch (error) {
        if (!wanted) return;
        const problem = problemOf(error);
        setOutcome((last) => afterFailure(last, request, problem));
        if (problem.code === 'unreachable') sendWhenReachable();
      }
    }

    return () => {
      wanted = false;
      stopWaiting();
    };
  }, [request]);

  const busy = outcome?.request !== request;
  const problem = busy ? undefined : outcome.problem;
  const open = outcome?.reading?.doubts ?? [];
  const file: FileReading = {
    roles,
    reading: outcome?.reading,
    current: !busy && (!problem || problem.reading !== undefined),
    busy,
    problem,
    answers,
    questions: questionsOf(corrections, open),
    corrected: corrections.picks.length > 0,
    answer: (doubt, given) =>
      setCorrections((last) => giveAnswer(last, { doubt, answers: given }, open)),
    setRole: (heading, role) => setCorrections((last) => giveRole(last, heading, role)),
    startOver: () => setCorrections(NO_CORRECTIONS),
    tryAgain: () => setTries((count) => count + 1),
  };
  return [outcome?.result, file];
}
