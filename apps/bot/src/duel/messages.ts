import type { Answer } from '@parlor/client';
import { formatDollars } from '@parlor/core/internal';
import { duelPicture } from '@parlor/pictures';
import { duelSentence } from '@parlor/words';
import type { Reply, Row } from '../discord/command.ts';
import { button, rows } from '../discord/components.ts';
import { plain, relativeTime } from '../discord/text.ts';

export type Duel = Answer<'duel'>;

/** Everyone sees the same buttons, and the rules tell a player if one is not theirs to press. */
function controls({ id, bet, ending, names: [, taker] }: Duel): Row[] {
  const to = (action: string) => ['duel', id, action];
  if (ending === 'fought') return rows(button('Rematch', to('rematch'), 'main'));
  if (ending !== null) return [];
  const accept = button(`Accept for ${formatDollars(bet)}`, to('accept'), 'good');
  const cancel = button('Cancel', to('cancel'));
  if (taker === null) return rows(accept, cancel);
  return rows(accept, button('Decline', to('decline')), cancel);
}

export function duelMessage(duel: Duel): Reply {
  const lines = [`⚔️ ${plain(duelSentence(duel))}`];
  if (duel.wakeAt) lines.push(`-# The challenge runs out ${relativeTime(duel.wakeAt)}.`);
  return { content: lines.join('\n'), picture: duelPicture(duel), rows: controls(duel) };
}
