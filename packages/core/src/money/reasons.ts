import { GAME_KINDS, GAMES, type GameKind, type TypesOf } from '../games.ts';
import { WALLET_REASONS, type WalletReason } from './money.ts';

/** Why money moved, as a ledger stores it. */
export type Reason = WalletReason | TypesOf<GameKind>['reason'];

/** How a ledger words the reasons that games give. */
export const GAME_REASONS: ReadonlyMap<string, string> = new Map(
  GAME_KINDS.flatMap((kind) => Object.entries<string>(GAMES[kind].reasons)),
);

export const REASONS: readonly string[] = [...WALLET_REASONS, ...GAME_REASONS.keys()];

export const isReason = (text: string): text is Reason => REASONS.includes(text);
