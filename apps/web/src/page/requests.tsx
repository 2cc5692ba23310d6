import { type Api, ApiProblem } from '@parlor/client';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { witnessed } from '../fair/witness.ts';
import { isWorthRetrying, publicApi, randomHex } from './api.ts';
import { clearDoubt, raiseDoubt } from './doubt.ts';
import { Notice, type Trouble } from './notice.tsx';
import { asPlayer } from './player.ts';
import { tellOtherTabs, useRefreshOnReturn } from './refresh.ts';

const SLOW_MS = 1500;
const WAS_OFFLINE = 'You were offline, so that may not have gone through.';
const IS_BACK =
  'You are back online. If this page does not show what you did, send it again. It cannot count twice.';
const SLOW: Trouble = { message: 'This is taking a while…' };

/**
 * Takes the page's state to the next. It is given the latest state when its turn comes, and the
 * idempotency key, which `api` carries already unless the page is no player's.
 */
type Change<State> = (api: Api, state: State, key: string) => Promise<State> | State;

/** Makes a change, and says whether it went through. If not, the page's notice says why. */
export type Act<State> = (change: Change<State>) => Promise<boolean>;

interface Options {
  /** Whether requests are made as the room's player. If not, they carry no token and make no guest. */
  readonly actsAsPlayer?: boolean;
}

function troubleOf(error: unknown, again: () => void): Trouble {
  if (!(error instanceof ApiProblem)) return { message: 'Something went wrong.', again };
  if (error.code === 'unreachable' && !navigator.onLine) return { message: WAS_OFFLINE, again };
  if (error.code === 'cooldown') return { message: error.message, seconds: error.retryAfter };
  return { message: error.message, again: isWorthRetrying(error) ? again : undefined };
}

/**
 * A page's state, changed by requests that go out one after another. A failed one can be sent
 * again under its own key, which makes that safe. A player's page is loaded again on return and
 * after a refusal, and `load` is then given the state that is on screen.
 */
export function useRequests<State>(
  initial: State,
  load?: Change<State>,
  { actsAsPlayer = true }: Options = {},
): [state: State, act: Act<State>, notice: JSX.Element, refresh: () => void] {
  const [state, setState] = useState(initial);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [loadTrouble, setLoadTrouble] = useState<Trouble | null>(null);
  const [isSlow, setSlow] = useState(false);
  const latest = useRef(initial);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const isRefreshWaiting = useRef(false);

  /** Waits for the earlier requests, makes this one, and says whether the state changed. */
  function enqueue(key: string, request: (api: Api) => Promise<State>): Promise<boolean> {
    const done = queue.current.then(async () => {
      const slow = setTimeout(() => setSlow(true), SLOW_MS);
      try {
        const before = latest.current;
        const noting = (api: Api): Promise<State> => request(witnessed(api, key));
        latest.current = await (actsAsPlayer ? asPlayer(key, noting) : request(publicApi));
        setState(latest.current);
        return latest.current !== before;
      } finally {
        clearTimeout(slow);
        setSlow(false);
      }
    });
    queue.current = done.catch(() => undefined);
    return done;
  }

  async function refresh(): Promise<void> {
    if (!load || isRefreshWaiting.current) return;
    isRefreshWaiting.current = true;
    await queue.current;
    isRefreshWaiting.current = false;
    try {
      const key = randomHex();
      await enqueue(key, async (api) => load(api, latest.current, key));
      setLoadTrouble(null);
      setTrouble((shown) =>
        shown?.message === WAS_OFFLINE ? { ...shown, message: IS_BACK } : shown,
      );
    } catch (error) {
      setLoadTrouble(troubleOf(error, refresh));
    }
  }

  function showSuccess(changed: boolean): void {
    // A press that did nothing must not hide the chance to send a failed one again.
    setTrouble((shown) => (!changed && shown?.again ? shown : null));
    if (changed) setLoadTrouble(null);
    if (changed && actsAsPlayer) tellOtherTabs();
  }

  const act: Act<State> = (change) => {
    const key = randomHex();
    let seen: { state: State } | undefined;
    let settle: (accepted: boolean) => void;
    const outcome = new Promise<boolean>((resolve) => {
      settle = resolve;
    });

    async function request(api: Api): Promise<State> {
      // Sent again, it must be the same request, whatever has happened since.
      seen ??= { state: latest.current };
      return change(api, seen.state, key);
    }

    async function send(): Promise<boolean> {
      try {
        showSuccess(await enqueue(key, request));
        settle(true);
        return true;
      } catch (error) {
        const failure = troubleOf(error, send);
        setTrouble(failure);
        if (failure.again) {
          raiseDoubt({ again: send, outcome });
          return false;
        }
        clearDoubt();
        settle(false);
        // A refusal often means that the page was showing something old.
        if (actsAsPlayer) void refresh();
        return false;
      }
    }

    return send();
  };

  function closeNotice(): void {
    setSlow(false);
    setTrouble(null);
    setLoadTrouble(null);
  }

  useLayoutEffect(() => void refresh(), []);
  useRefreshOnReturn(() => actsAsPlayer && refresh());

  const shown = isSlow ? SLOW : (trouble ?? loadTrouble);
  return [state, act, <Notice key="notice" trouble={shown} close={closeNotice} />, refresh];
}
