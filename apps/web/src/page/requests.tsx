import { type Api, ApiProblem } from '@parlor/client';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { asGuest, isWorthRetrying, publicApi, randomHex } from './api.ts';

const SLOW_MS = 1500;

/** Takes the page's state to the next. It is given the latest state when its turn comes. */
export type Act<State> = (change: (api: Api, state: State) => Promise<State> | State) => void;

interface Trouble {
  readonly message: string;
  readonly again?: (() => void) | undefined;
}

/**
 * A page's state, changed by requests that go out one after another, so that quick presses all
 * count. A failed one can be sent again under its own key, which makes that safe.
 */
export function useRequests<State>(
  initial: State,
  load?: (api: Api) => Promise<State>,
  guest = true,
): [State, Act<State>, JSX.Element] {
  const [state, setState] = useState(initial);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const latest = useRef(initial);
  const queue = useRef(Promise.resolve());

  function send(key: string, change: (api: Api) => Promise<State>): void {
    queue.current = queue.current.then(async () => {
      const slow = setTimeout(() => setTrouble({ message: 'This is taking a while…' }), SLOW_MS);
      try {
        const before = latest.current;
        latest.current = await (guest ? asGuest(key, change) : change(publicApi));
        setState(latest.current);
        // A press that did nothing must not hide the chance to send a failed one again.
        setTrouble((shown) => (latest.current === before && shown?.again ? shown : null));
      } catch (error) {
        const again = (): void => send(key, change);
        if (error instanceof ApiProblem) {
          setTrouble({ message: error.message, again: isWorthRetrying(error) ? again : undefined });
        } else {
          setTrouble({ message: 'Something went wrong.', again });
        }
      } finally {
        clearTimeout(slow);
      }
    });
  }

  const act: Act<State> = (change) => {
    let seen: { state: State } | undefined;
    send(randomHex(), async (api) => {
      // Sent again, it must be the same request, whatever has happened since.
      seen ??= { state: latest.current };
      return change(api, seen.state);
    });
  };
  useEffect(() => {
    if (load) act(load);
  }, []);

  const notice = (
    <div class="trouble" role="alert">
      {trouble && <p>{trouble.message}</p>}
      {trouble?.again && (
        <button type="button" class="main" onClick={trouble.again}>
          Send again
        </button>
      )}
    </div>
  );
  return [state, act, notice];
}
