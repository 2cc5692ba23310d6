import type { Game, GameKind, Status, Step } from '@parlor/core/internal';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { newId } from '../books/crypto.ts';
import { type Database, nextVersion } from '../books/database.ts';
import type { Draft } from '../books/draft.ts';
import { type GameRow, games, seats, wallets } from '../books/schema.ts';
import { isWalletOf, transact } from '../books/transact.ts';
import type { Caller } from '../http/caller.ts';
import type { Call } from '../http/env.ts';
import { allowed, Problem } from '../http/problem.ts';

/** A game as the API shows it: the rules' view, and what every game has. */
export type Shown<View> = View & { id: string; version: number; status: Status; name: string; balance: number };

type Stored = Pick<GameRow, 'id' | 'version'>;

function latestId(caller: Caller, kind: GameKind): SQL {
  return sql`(SELECT json_extract(${wallets.latest}, ${`$.${kind}`}) FROM ${wallets} WHERE ${isWalletOf(caller)})`;
}

function selectGame(db: Database, caller: Caller, kind: GameKind, id: string | SQL) {
  return db
    .select()
    .from(games)
    .where(and(eq(games.id, id), eq(games.room, caller.room), eq(games.kind, kind)));
}

/** Starts, plays and shows the games of one kind. Every game goes through here. */
export class Host<State, Options, Move, View extends object> {
  private readonly game: Game<State, Options, Move, View>;

  constructor(game: Game<State, Options, Move, View>) {
    this.game = game;
  }

  start(c: Call, options: (draft: Draft) => Options): Promise<Shown<View>> {
    const { kind, format } = this.game;
    return transact(c, {
      read: (db, caller) => [selectGame(db, caller, kind, latestId(caller, kind))],
      decide: (draft, [[latest]]) => {
        if (latest && latest.status !== 'over') {
          throw new Problem('game-open', 'Finish the game that you have open first.', { id: latest.id });
        }
        const step = allowed(this.game.start(options(draft), draft.context));
        const { db, wallet, now } = draft;
        const stored = { id: newId(), version: 1 };
        wallet.latest = { ...wallet.latest, [kind]: stored.id };
        draft.write(
          db
            .insert(games)
            .values({ ...stored, ...this.columns(step.state, now), kind, format, room: wallet.room, startedAt: now }),
          db.insert(seats).values({ wallet: wallet.id, game: stored.id }),
        );
        return this.conclude(draft, stored, step);
      },
    });
  }

  move(c: Call, id: string, move: Move, version: number | undefined): Promise<Shown<View>> {
    return this.load(c, id, (draft, row, state) => {
      // Seeing the game is checked first, so that a stranger learns nothing of its version.
      allowed(this.game.view(state, draft.wallet.id));
      if (version !== undefined && version !== row.version) {
        throw new Problem('stale-version', 'The game has moved on since you saw it.');
      }
      const step = allowed(this.game.apply(state, move, draft.context));
      const changes = { ...this.columns(step.state, draft.now), version: nextVersion(games.version, row.version) };
      draft.write(draft.db.update(games).set(changes).where(eq(games.id, id)));
      return this.conclude(draft, { id, version: row.version + 1 }, step);
    });
  }

  show(c: Call, id: string): Promise<Shown<View>> {
    return this.load(c, id, (draft, row, state) => this.view(draft, row, state));
  }

  private load<Answer>(
    c: Call,
    id: string,
    use: (draft: Draft, row: GameRow, state: State) => Answer,
  ): Promise<Answer> {
    return transact(c, {
      read: (db, caller) => [selectGame(db, caller, this.game.kind, id)],
      decide: (draft, [[row]]) => {
        if (!row) throw new Problem('not-found', 'There is no such game here.');
        return use(draft, row, JSON.parse(row.state));
      },
    });
  }

  private columns(state: State, now: number): Pick<GameRow, 'state' | 'status' | 'movedAt'> {
    return { state: JSON.stringify(state), status: this.game.status(state), movedAt: now };
  }

  private conclude(draft: Draft, stored: Stored, { state, payments }: Step<State>): Shown<View> {
    for (const payment of payments) draft.pay(payment, stored.id);
    return this.view(draft, stored, state);
  }

  private view({ wallet }: Draft, { id, version }: Stored, state: State): Shown<View> {
    const view = allowed(this.game.view(state, wallet.id));
    return {
      id,
      version,
      status: this.game.status(state),
      ...view,
      name: wallet.name ?? 'Player',
      balance: wallet.balance,
    };
  }
}
