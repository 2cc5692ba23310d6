import { scoreSheet } from '@parlor/core/internal';
import { scoreCardPicture, standalone } from '@parlor/pictures';
import { valueOrThrow } from '../engine/problem.ts';
import { createGuest, findGuest } from '../guests/guests.ts';
import { changeRoom } from '../room/room.ts';
import { give } from '../wallet/transfers.ts';
import { payDaily } from '../wallet/wallet.ts';
import { rehearseGames } from './games.ts';
import { rehearseRequests } from './requests.ts';
import { standInAction } from './stand-in.ts';

/** A function's first few calls are all slow, and not only its first. */
const REHEARSALS = 3;
/** These make 32 MB, which is at least twice the space that V8 keeps for new objects. */
const GARBAGE_LISTS = 8000;
const GARBAGE_LIST_LENGTH = 1000;

async function rehearseTheRest(): Promise<void> {
  const action = standInAction(1);
  const card = valueOrThrow(scoreSheet('XX801044XXXXX3/'));
  standalone(scoreCardPicture(card).svg);
  await createGuest(action.engine, 'Ada');
  await findGuest(action.engine, 'guest_token');
  await payDaily(action);
  await give(action, { to: 'bob', amount: 1 });
  await changeRoom(action, { daily: 1 });
}

/**
 * V8 copies what is still in use each time its space for new objects fills up, and moves it out for
 * good the second time. Filling that space with garbage has start-up pay for copying its own
 * objects. Otherwise a first request may find the space nearly full, and pay about 3 ms.
 */
function settleNewObjects(): void {
  for (let count = 0; count < GARBAGE_LISTS; count++) new Array(GARBAGE_LIST_LENGTH).fill(0);
}

/**
 * Runs the common work once at start-up, against stand-ins. Code is compiled when it is first
 * called, which would take an isolate's first request past the free plan's 10 ms of CPU. Start-up
 * has a second, but can make no body, read no asset and draw no random number.
 */
export async function warmUp(): Promise<void> {
  await rehearseRequests();
  for (let count = 0; count < REHEARSALS; count++) {
    await rehearseGames();
    await rehearseTheRest();
  }
  settleNewObjects();
}
