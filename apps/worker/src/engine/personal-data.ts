import type { SQLWrapper } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Database } from '../db/database.ts';
import type { Write } from '../db/writes.ts';
import type { Wallet } from '../wallet/tables.ts';

/** The rows that a page of an export should hold at most. */
export const EXPORT_PAGE = 2000;

/**
 * A list in each room of a player's export. It is read a page at a time, since it grows with their
 * history.
 */
export interface ExportList<Row extends { wallet: string } = { wallet: string }> {
  readonly name: string;
  /**
   * Some wallets' next rows, ordered by wallet. `after` is the last row so far, and comes with one
   * wallet only.
   */
  page(
    db: Database,
    wallets: SQLWrapper,
    after: Row | undefined,
  ): Promise<{ rows: Row[]; more: boolean }>;
  /** A row as the player sees it, or nothing to leave it out. */
  view(row: Row, wallet: Wallet): object | undefined;
}

/** The page of a list whose query has `EXPORT_PAGE` as its limit. */
export const pageOf = <Row>(rows: Row[]): { rows: Row[]; more: boolean } => ({
  rows,
  more: rows.length === EXPORT_PAGE,
});

/** One feature's part in a player's export and erasure. */
export interface PersonalData {
  /** Its tables that name a player. A test fails for any such table that no feature lists. */
  readonly tables: readonly SQLiteTable[];
  /** Gives what it adds to each room of the export, beside its lists. */
  fields?(db: Database, wallets: SQLWrapper): Promise<(wallet: Wallet) => object>;
  readonly lists?: readonly ExportList[];
  /**
   * `wallets` are the ids of the player's wallets in all rooms, and `player` is their outside id.
   */
  erase?(db: Database, wallets: SQLWrapper, player: string, now: number): Write[];
  /**
   * The player's states that outlast erasure, so that it cannot be used to be paid twice. All
   * others are dropped.
   */
  readonly keptStates?: readonly { readonly name: string }[];
}
