import type { Game, Status, Step, Viewer } from '@parlor/core/internal';
import { eq } from 'drizzle-orm';
import { newId } from '../books/crypto.ts';
import { nextVersion } from '../books/database.ts';
import type { Draft } from '../books/draft.ts';
import { type GameRow, games, seats } from '../books/schema.ts';
import { transact } from '../books/transact.ts';
import type { Call } from '../http/env.ts';
import { allowed, Problem } from '../http/problem.ts';
import { latestGameId, recordOutcome, selectGame, selectNames } from './rows.ts';

/** A game as the API shows it: the rules' view, what every game has, and the viewer's name and balance. */
export type Shown<View> = View & { id: string; version: number; status: Status; name: string; balance: number };

/** A stored game, in the middle of a request. */
export interface Loaded<State> {
  readonly draft: Draft;
  readonly row: Pick<GameRow, 'id' | 'version' | 'players'>;
  readonly state: State;
  readonly viewer: Viewer;
}

type Eventually<Value> = Value | Promise<Value>;

function viewerOf({ wallet }: Draft, others: readonly { id: string; name: string | null }[]): Viewer {
  const names = new Map([...others, wallet].map(({ id, name }) => [id, name]));
  return { player: wallet.id, nameOf: (player) => names.get(player) ?? 'Player' };
}

/**
 * Starts, plays and shows the games of one kind. Every game goes through here. Options and moves are given as
 * functions, so that each attempt can add what the rules need from outside, such as seeds or the solver's values.
 */
export class Host<State, Options, Move, View extends object> {
  private readonly game: Game<State, Options, Move, View>;

  constructor(game: Game<State, Options, Move, View>) {
    this.game = game;
  }

  start(c: Call, options: (draft: Draft) => Eventually<Options>): Promise<Shown<View>> {
    const { kind, format, oneAtATime } = this.game;
    return transact(c, {
      read: (db, caller) => [selectGame(db, caller, kind, latestGameId(caller, kind))],
      decide: async (draft, [[latest]]) => {
        if (oneAtATime && latest && latest.status !== 'over') {
          throw new Problem('game-open', 'Finish the game that you have open first.', { id: latest.id });
        }
        const step = allowed(this.game.start(await options(draft), draft.context));
        const row = { id: newId(), version: 0, players: [] };
        const fixed = { id: row.id, version: 1, kind, format, room: draft.caller.room, startedAt: draft.now };
        draft.write(draft.db.insert(games).values({ ...fixed, ...this.columns(step.state, draft.now) }));
        return this.conclude({ draft, row, state: step.state, viewer: viewerOf(draft, []) }, step);
      },
    });
  }

  move(
    c: Call,
    id: string,
    version: number | undefined,
    move: (loaded: Loaded<State>) => Eventually<Move>,
  ): Promise<Shown<View>> {
    return this.load(c, id, async (loaded) => {
      const { draft, row, state } = loaded;
      const applied = this.game.apply(state, await move(loaded), draft.context);
      // A stranger is told that the game is not theirs, rather than anything of its version.
      if (version !== undefined && version !== row.version && (applied.ok || applied.error.code !== 'not-yours')) {
        throw new Problem('stale-version', 'The game has moved on since you saw it.');
      }
      const step = allowed(applied);
      const changes = { ...this.columns(step.state, draft.now), version: nextVersion(games.version, row.version) };
      draft.write(draft.db.update(games).set(changes).where(eq(games.id, id)));
      return this.conclude(loaded, step);
    });
  }

  show(c: Call, id: string): Promise<Shown<View>> {
    return this.load(c, id, (loaded) => this.view(loaded));
  }

  load<Answer>(c: Call, id: string, use: (loaded: Loaded<State>) => Eventually<Answer>): Promise<Answer> {
    return transact(c, {
      read: (db, caller) => [selectGame(db, caller, this.game.kind, id), selectNames(db, id)],
      decide: (draft, [[row], names]) => {
        if (!row) throw new Problem('not-found', 'There is no such game here.');
        return use({ draft, row, state: JSON.parse(row.state), viewer: viewerOf(draft, names) });
      },
    });
  }

  private columns(state: State, now: number): Pick<GameRow, 'state' | 'status' | 'players' | 'movedAt'> {
    return {
      state: JSON.stringify(state),
      status: this.game.status(state),
      players: this.game.players(state),
      movedAt: now,
    };
  }

  /** Adds what follows from a step: the player's seat, payments and results. */
  private conclude(
    { draft, row, viewer }: Loaded<State>,
    { state, payments = [], outcomes = [] }: Step<State>,
  ): Shown<View> {
    const { db, wallet, season } = draft;
    const { kind } = this.game;
    if (!row.players.includes(wallet.id) && this.game.players(state).includes(wallet.id)) {
      wallet.latest = { ...wallet.latest, [kind]: row.id };
      draft.write(db.insert(seats).values({ wallet: wallet.id, game: row.id }).onConflictDoNothing());
    }
    for (const payment of payments) draft.pay(payment, row.id);
    for (const outcome of outcomes) draft.write(recordOutcome(db, { room: wallet.room, season, kind }, outcome));
    return this.view({ draft, row: { ...row, version: row.version + 1 }, state, viewer });
  }

  private view({ draft: { wallet }, row: { id, version }, state, viewer }: Loaded<State>): Shown<View> {
    const view = allowed(this.game.view(state, viewer));
    return {
      id,
      version,
      status: this.game.status(state),
      ...view,
      name: viewer.nameOf(wallet.id),
      balance: wallet.balance,
    };
  }
}
