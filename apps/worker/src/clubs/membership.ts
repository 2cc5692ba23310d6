import { and, eq, inArray, ne, type SQL, sql } from 'drizzle-orm';
import type { Actor } from '../engine/engine.ts';
import { hasOwner } from '../wallet/owner.ts';
import { clubMembers, type Role } from './tables.ts';

// Who belongs to which club, and the room that a club is.

/** An outside id cannot hold a colon, so the service key cannot name a club's room. */
const CLUB_ROOM = 'club:';

export const MEMBER_ROLES = ['founder', 'manager', 'member'] as const;
export type MemberRole = (typeof MEMBER_ROLES)[number];

export const roomOfClub = (club: string): string => CLUB_ROOM + club;

export function clubOfRoom(room: string): string | undefined {
  return room.startsWith(CLUB_ROOM) ? room.slice(CLUB_ROOM.length) : undefined;
}

/** The club in which somebody acts, for what only a club's member can reach. */
export function clubOf({ room }: Actor): string {
  const club = clubOfRoom(room);
  if (club === undefined) throw new Error('That room is no club.');
  return club;
}

export function isMember(role: Role | null | undefined): role is MemberRole {
  return MEMBER_ROLES.some((memberRole) => memberRole === role);
}

export const manages = (role: Role): boolean => role === 'founder' || role === 'manager';

export const isCurrent: SQL = ne(clubMembers.role, 'removed');
export const isManaging: SQL = inArray(clubMembers.role, ['founder', 'manager']);

export const isMembership = (club: string, player: string): SQL | undefined =>
  and(eq(clubMembers.club, club), eq(clubMembers.player, player));

export const countMembers = (where: SQL | undefined): SQL<number> =>
  sql`(SELECT count(*) FROM ${clubMembers} WHERE ${and(where, isCurrent)})`;

/**
 * Whether a wallet's player is still in its room. One who has left a club keeps their wallet there
 * for their return, but is on none of its lists.
 */
export function isPresentIn(room: string): SQL {
  const club = clubOfRoom(room);
  if (club === undefined) return hasOwner;
  const isTheirs = and(eq(clubMembers.club, club), sql`${clubMembers.player} = wallets.player`);
  return sql`${countMembers(isTheirs)} > 0`;
}
