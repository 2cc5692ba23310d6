import { DAY_MS, type GameKind } from '@parlor/core/internal';
import { and, eq, inArray, lt } from 'drizzle-orm';
import type { Action, Engine } from '../engine/engine.ts';
import { Problem } from '../engine/problem.ts';
import { retrying } from '../engine/retry.ts';
import { timeOf } from '../engine/time.ts';
import { isGameIn } from '../games/rows.ts';
import { games } from '../games/tables.ts';
import { hasOwner, isWalletOf } from '../wallet/owner.ts';
import { wallets } from '../wallet/tables.ts';
import { type MessageAddress, posts } from './tables.ts';

// Saving and removing a post are safe to repeat, so they leave no receipt.

/** The bot deals with the soonest first, and asks again. */
const LISTED_POSTS = 100;

interface NewPost {
  readonly channel: string;
  readonly message: MessageAddress;
  readonly dueAt: string;
}

export interface Post extends NewPost {
  readonly game: string;
  readonly kind: GameKind;
  readonly room: string;
  readonly player: string;
}

/** A game has one post, so a newer message takes the place of an older one. */
export async function savePost({ engine, actor }: Action, game: string, post: NewPost) {
  const { db } = engine;
  await retrying(engine, async () => {
    const [found] = await db
      .select({ wallet: wallets.id })
      .from(games)
      .crossJoin(wallets)
      .where(and(isGameIn(actor, game), isWalletOf(actor)));
    if (!found) throw new Problem('not-found', 'There is no such game here.');
    const row = { ...post, ...found, dueAt: Date.parse(post.dueAt) };
    await db
      .insert(posts)
      .values({ game, ...row })
      .onConflictDoUpdate({ target: posts.game, set: row });
  });
}

/** With `dueAt`, a post that has been given another time since is left alone. */
export async function removePost({ engine, actor }: Action, game: string, dueAt?: string) {
  const { db } = engine;
  const inRoom = db.select({ id: games.id }).from(games).where(isGameIn(actor, game));
  const isSame = dueAt === undefined ? undefined : eq(posts.dueAt, Date.parse(dueAt));
  await retrying(engine, () => db.delete(posts).where(and(inArray(posts.game, inRoom), isSame)));
}

export async function listPosts(engine: Engine, channel: string | undefined): Promise<Post[]> {
  const inChannel = channel === undefined ? undefined : eq(posts.channel, channel);
  const rows = await retrying(engine, () =>
    engine.db
      .select({ post: posts, kind: games.kind, room: games.room, player: wallets.player })
      .from(posts)
      .crossJoin(games)
      .crossJoin(wallets)
      .where(and(inChannel, eq(games.id, posts.game), eq(wallets.id, posts.wallet), hasOwner))
      .orderBy(posts.dueAt)
      .limit(LISTED_POSTS),
  );
  return rows.flatMap(({ post: { game, channel, message, dueAt }, kind, room, player }) =>
    player === null ? [] : [{ game, kind, room, player, channel, message, dueAt: timeOf(dueAt) }],
  );
}

/** Forgets the posts that no bot has dealt with for a day. */
export async function forgetOldPosts(engine: Engine): Promise<void> {
  const isOld = lt(posts.dueAt, engine.now() - DAY_MS);
  await retrying(engine, () => engine.db.delete(posts).where(isOld));
}
