import { useRef } from 'preact/hooks';

// A change whose answer never came may have been made. A form that still holds it invites a second
// press, and under a new idempotency key that press would make the change twice.

export interface Doubt {
  /** Sends the change again under its own key. */
  again(): Promise<boolean>;
  /** Whether the change was accepted, once any try of it has had an answer. */
  readonly outcome: Promise<boolean>;
}

/** That of the last change to fail. A form reads it as soon as its own change has failed. */
let latest: Doubt | undefined;

/** Lets the form that made a change know that it is in doubt. */
export function raiseDoubt(doubt: Doubt): void {
  latest = doubt;
}

/** A form whose change is refused must not take an earlier change's doubt for its own. */
export function clearDoubt(): void {
  latest = undefined;
}

/** `entry` is all that the form holds. It settles when the change is accepted or refused. */
type SendEntry = (entry: string, send: () => Promise<boolean>) => Promise<boolean>;

/** Sends a form's entry. While one is in doubt, the same entry is that same change, sent again. */
export function useEntrySender(): SendEntry {
  const isSending = useRef(false);
  const doubted = useRef<{ entry: string; doubt: Doubt }>();

  async function sendAlone(send: () => Promise<boolean>): Promise<boolean> {
    isSending.current = true;
    const accepted = await send();
    isSending.current = false;
    return accepted;
  }

  return async (entry, send) => {
    if (isSending.current) return false;
    if (doubted.current?.entry === entry) return sendAlone(doubted.current.doubt.again);

    const earlier = latest;
    if (await sendAlone(send)) return true;
    const doubt = latest;
    if (!doubt || doubt === earlier) return false;

    doubted.current = { entry, doubt };
    const accepted = await doubt.outcome;
    if (doubted.current?.doubt === doubt) doubted.current = undefined;
    return accepted;
  };
}
