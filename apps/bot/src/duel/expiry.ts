import type { Api } from '@parlor/client';
import type { Reply } from '../discord/command.ts';
import { type Duel, duelMessage, type Users } from './messages.ts';

/** The look comes this long after `wakeAt`, since the server's clock may be behind the bot's. */
const CLOCK_MARGIN_MS = 5000;

/** A press brings these endings, and has shown them. */
const PRESSED_ENDINGS: readonly Duel['ending'][] = ['fought', 'declined', 'cancelled'];

async function showEnding(api: Api, id: string, users: Users): Promise<Reply | undefined> {
  const duel = await api.duel(id);
  // Only an ending is final. An edit of an open challenge could land on top of its result.
  if (duel.ending === null || PRESSED_ENDINGS.includes(duel.ending)) return undefined;
  return duelMessage(duel, users);
}

/** The change that a challenge's message makes by itself when its time is up. */
export function changeOnExpiry({ id, wakeAt }: Duel, users: Users): Pick<Reply, 'later'> {
  if (wakeAt === null) return {};
  const left = Math.max(0, Date.parse(wakeAt) - Date.now());
  return { later: { ms: left + CLOCK_MARGIN_MS, reply: (api) => showEnding(api, id, users) } };
}
