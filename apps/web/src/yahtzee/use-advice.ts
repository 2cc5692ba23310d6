import { type Answer, type Api, ApiProblem } from '@parlor/client';
import { useEffect, useState } from 'preact/hooks';
import { publicApi } from '../page/api.ts';

export type Position = Parameters<Api['advice']>[0];

/** Typing 25 passes through 2, which is not worth a request. */
const SETTLE_MS = 200;

interface Outcome {
  readonly advice?: Answer<'advice'>;
  readonly problem?: ApiProblem;
}

async function ask(position: Position): Promise<Outcome> {
  try {
    return { advice: await publicApi.advice(position) };
  } catch (error) {
    if (error instanceof ApiProblem) return { problem: error };
    throw error;
  }
}

/** The advice for exactly this position, or why there is none. It is empty while on its way. */
export function useAdvice(position: Position): Outcome & { askAgain(): void } {
  const [tries, setTries] = useState(0);
  const [answered, setAnswered] = useState<Outcome & { question: string }>();
  const question = JSON.stringify([position, tries]);
  const askAgain = (): void => setTries((count) => count + 1);

  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const outcome = await ask(position);
      if (wanted) setAnswered({ ...outcome, question });
    }, SETTLE_MS);
    addEventListener('online', askAgain);
    return () => {
      wanted = false;
      clearTimeout(timer);
      removeEventListener('online', askAgain);
    };
  }, [question]);

  return answered?.question === question ? { ...answered, askAgain } : { askAgain };
}
