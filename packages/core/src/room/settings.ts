import { GAME_KINDS, GAMES, type GameKind, type TypesOf } from '../games.ts';
import { SHARED_DEFAULTS, type SharedSettings } from './shared-settings.ts';

/** Turns `A | B` into `A & B`. */
type AllOf<Union> = (Union extends unknown ? (one: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

export type RoomSettings = SharedSettings & AllOf<TypesOf<GameKind>['settings']>;

/** A room's settings, from those that its managers have changed. */
export function settingsOf(changed: Partial<RoomSettings>): RoomSettings {
  const shared = { ...SHARED_DEFAULTS, ...changed };
  const ofGames = GAME_KINDS.map((kind) => GAMES[kind].defaults(shared));
  return Object.assign({ ...SHARED_DEFAULTS }, ...ofGames, changed);
}

export const DEFAULT_SETTINGS: RoomSettings = settingsOf({});
