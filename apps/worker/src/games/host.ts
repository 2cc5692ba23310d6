import type { Game, Status, Step, Viewer } from '@parlor/core/internal';
import type { BatchResponse } from 'drizzle-orm/batch';
import { newId } from '../books/crypto.ts';
import type { Database, Read } from '../books/database.ts';
import type { Draft } from '../books/draft.ts';
import type { GameRow } from '../books/schema.ts';
import { transact } from '../books/transact.ts';
import type { Write } from '../books/writes.ts';
import type { Caller } from '../http/caller.ts';
import type { Call } from '../http/env.ts';
import { allowed, Problem } from '../http/problem.ts';
import {
  advance,
  castBallot,
  insertGame,
  insertSeat,
  recordOutcome,
  selectGame,
  selectLatest,
  selectNames,
  type Version,
} from './rows.ts';

/** A game as the API shows it: the rules' view, what every game has, and the viewer's name and balance. */
export type Shown<View> = View & {
  id: string;
  version: number;
  status: Status;
  name: string;
  balance: number;
  privateSolo: boolean;
};

/** A stored game, in the middle of a request. */
export interface Loaded<State> {
  readonly draft: Draft;
  readonly row: Version & Pick<GameRow, 'players' | 'season'>;
  readonly state: State;
  readonly names: Names;
}

type Eventually<Value> = Value | Promise<Value>;

type Names = readonly { readonly id: string; readonly name: string | null }[];

function viewerOf({ draft: { wallet }, row: { ballots }, names }: Loaded<unknown>): Viewer {
  const known = new Map([...names, wallet].map(({ id, name }) => [id, name]));
  return { player: wallet.id, ballots, nameOf: (player) => known.get(player) ?? 'Player' };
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

  start<const Reads extends readonly Read[]>(
    c: Call,
    read: (db: Database, caller: Caller) => Reads,
    options: (draft: Draft, rows: BatchResponse<Reads>, id: string) => Eventually<Options>,
  ): Promise<Shown<View>> {
    const { kind, format, oneAtATime } = this.game;
    return transact(c, {
      read: (db, caller) => [selectLatest(db, caller, kind), ...read(db, caller)] as const,
      decide: async (draft, [[latest], ...rows]) => {
        if (oneAtATime && latest && latest.status !== 'over' && !this.isVoid(latest, draft)) {
          throw new Problem('game-open', 'Finish the game that you have open first.', {
            id: latest.id,
          });
        }
        if (!draft.settings[kind])
          throw new Problem('switched-off', 'That game is switched off here.');
        const row = { id: newId(), version: 1, players: [], ballots: {}, season: draft.season };
        const step = allowed(this.game.start(await options(draft, rows, row.id), draft.context));
        const fixed = { ...row, kind, format, room: draft.caller.room, startedAt: draft.now };
        draft.write(insertGame(draft.db, { ...fixed, ...this.columns(step.state, draft.now) }));
        draft.wallet.latest = { ...draft.wallet.latest, [kind]: row.id };
        return this.conclude({ draft, row, state: step.state, names: [] }, step);
      },
    });
  }

  /** `counts` says that the move turns ballots into scores, so that its answer needs the voters' names. */
  move(
    c: Call,
    id: string,
    { version, counts = false }: { version?: number | undefined; counts?: boolean },
    move: (loaded: Loaded<State>) => Eventually<Move>,
  ): Promise<Shown<View>> {
    const play = async (loaded: Loaded<State>): Promise<Shown<View>> => {
      const { draft, row, state } = loaded;
      const applied = this.game.apply(state, await move(loaded), {
        ...draft.context,
        ballots: row.ballots,
      });
      // A stranger is told that the game is not theirs, rather than anything of its version.
      if (
        version !== undefined &&
        version !== row.version &&
        (applied.ok || applied.error.code !== 'not-yours')
      ) {
        throw new Problem('stale-version', 'The game has moved on since you saw it.');
      }
      if (applied.ok && this.isVoid(row, draft))
        throw new Problem('wrong-moment', 'That game ended with its season.');
      const step = allowed(applied);
      const { db, wallet, now } = draft;
      const { ballot } = step;
      draft.write(
        ballot === undefined
          ? advance(db, row, this.columns(step.state, now))
          : castBallot(db, row, wallet.id, ballot),
      );
      const changes =
        ballot === undefined
          ? { version: row.version + 1, ballots: {} }
          : { ballots: { ...row.ballots, [wallet.id]: ballot } };
      return this.conclude({ ...loaded, row: { ...row, ...changes }, state: step.state }, step);
    };
    return this.load(c, id, play, counts);
  }

  show(c: Call, id: string): Promise<Shown<View>> {
    return this.load(c, id, (loaded) => this.view(loaded));
  }

  load<Answer>(
    c: Call,
    id: string,
    use: (loaded: Loaded<State>) => Eventually<Answer>,
    withVoters = false,
  ): Promise<Answer> {
    return transact(c, {
      read: (db, caller) => [
        selectGame(db, caller, this.game.kind, id),
        selectNames(db, id, withVoters),
      ],
      decide: (draft, [[row], names]) => {
        if (!row) throw new Problem('not-found', 'There is no such game here.');
        return use({ draft, row, state: this.stateOf(row, draft), names });
      },
    });
  }

  /** Ends a game that was left unfinished, for its first player. With no such player left, nothing is paid. */
  abandon(draft: Draft, row: GameRow, payable: boolean): Write[] {
    const state = this.stateOf(row, draft);
    const step =
      this.game.status(state) === 'over' ? { state } : this.game.abandon(state, draft.context);
    const ending = advance(draft.db, row, this.columns(step.state, draft.now));
    if (!payable) return [ending];
    draft.write(ending);
    this.conclude({ draft, row, state: step.state, names: [] }, step);
    return draft.statements();
  }

  /** A stored game as one of its players sees it. */
  viewAs(row: GameRow, player: string): (View & { status: Status }) | undefined {
    const state = JSON.parse(row.state);
    const view = this.game.view(state, {
      player,
      ballots: row.ballots,
      nameOf: (other) => (other === player ? 'You' : 'Player'),
    });
    return view.ok ? { ...view.value, status: this.game.status(state) } : undefined;
  }

  private isVoid({ season }: Pick<GameRow, 'season'>, draft: Draft): boolean {
    return season !== draft.season && this.game.voided !== undefined;
  }

  private stateOf(row: GameRow, draft: Draft): State {
    const state: State = JSON.parse(row.state);
    return (this.isVoid(row, draft) && this.game.voided?.(state)) || state;
  }

  private columns(
    state: State,
    now: number,
  ): Pick<GameRow, 'state' | 'status' | 'players' | 'movedAt'> {
    return {
      state: JSON.stringify(state),
      status: this.game.status(state),
      players: this.game.players(state),
      movedAt: now,
    };
  }

  /** Adds what follows from a step: the player's seat, payments and results. */
  private conclude(
    loaded: Loaded<State>,
    { state, ballot, payments = [], outcomes = [] }: Step<State>,
  ): Shown<View> {
    const { draft, row } = loaded;
    const { db, wallet, season } = draft;
    const { kind, oneAtATime } = this.game;
    if (
      !row.players.includes(wallet.id) &&
      (ballot !== undefined || this.game.players(state).includes(wallet.id))
    ) {
      // Joining another's game must not hide the one that the player has to finish.
      if (!oneAtATime) wallet.latest = { ...wallet.latest, [kind]: row.id };
      draft.write(insertSeat(db, { wallet: wallet.id, game: row.id }));
    }
    for (const payment of payments) draft.account.pay(payment, { game: row.id });
    for (const outcome of outcomes)
      draft.write(recordOutcome(db, { room: wallet.room, season, kind }, outcome));
    return this.view(loaded);
  }

  private view(loaded: Loaded<State>): Shown<View> {
    const { draft, row, state } = loaded;
    const viewer = viewerOf(loaded);
    const view = allowed(this.game.view(state, viewer));
    const caller = {
      name: viewer.nameOf(viewer.player),
      balance: draft.wallet.balance,
      privateSolo: draft.settings.privateSolo,
    };
    return {
      id: row.id,
      version: row.version,
      status: this.game.status(state),
      ...view,
      ...caller,
    };
  }
}
