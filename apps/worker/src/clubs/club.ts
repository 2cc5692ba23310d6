import { shownName } from '@parlor/core/internal';
import { and, eq, inArray, ne } from 'drizzle-orm';
import type { Database } from '../db/database.ts';
import type { Action, Engine } from '../engine/engine.ts';
import { Problem } from '../engine/problem.ts';
import { retrying } from '../engine/retry.ts';
import { readNothing, transact } from '../engine/transact.ts';
import { guests } from '../guests/tables.ts';
import { selectWatched, stirWatched } from '../live/stir.ts';
import { newInvite } from './joining.ts';
import { clubOf, isCurrent, isMember, type MemberRole, manages } from './membership.ts';
import { clubMembers, clubs } from './tables.ts';

// The club in which the player acts.

interface Member {
  player: string;
  name: string;
  role: MemberRole;
  you: boolean;
}

interface ClubView {
  id: string;
  name: string;
  role: MemberRole;
  invite: string | null;
  members: Member[];
}

function selectMembers(db: Database, club: string) {
  return db
    .select({ player: clubMembers.player, name: guests.name, role: clubMembers.role })
    .from(clubMembers)
    .crossJoin(guests)
    .where(and(eq(clubMembers.club, club), isCurrent, eq(guests.player, clubMembers.player)))
    .orderBy(clubMembers.joinedAt);
}

export function showClub(action: Action): Promise<ClubView> {
  const id = clubOf(action.actor);
  return transact(action, {
    read: (db) => [db.select().from(clubs).where(eq(clubs.id, id)), selectMembers(db, id)],
    decide({ actor }, [[club], rows]) {
      const members = rows.flatMap(({ player, name, role }) =>
        isMember(role)
          ? [{ player, name: shownName(name), role, you: player === actor.player }]
          : [],
      );
      const role = members.find(({ you }) => you)?.role;
      if (!club || !role) throw new Problem('not-a-member', 'You are not a member of that club.');
      return { id, name: club.name, role, invite: manages(role) ? club.invite : null, members };
    },
  });
}

/** The names of everyone who shares a club with the guest. */
export function selectClubmates(db: Database, player: string) {
  const theirClubs = db
    .select({ club: clubMembers.club })
    .from(clubMembers)
    .where(and(eq(clubMembers.player, player), isCurrent));
  const isClubmate = and(
    inArray(clubMembers.club, theirClubs),
    isCurrent,
    ne(clubMembers.player, player),
  );
  return db
    .select({ name: guests.name })
    .from(clubMembers)
    .crossJoin(guests)
    .where(and(isClubmate, eq(guests.player, clubMembers.player)));
}

export function hasName(members: readonly { name: string }[], name: string): boolean {
  return members.some((member) => member.name.toLowerCase() === name.toLowerCase());
}

export async function isNameTaken(engine: Engine, club: string, name: string): Promise<boolean> {
  const members = await retrying(engine, () => selectMembers(engine.db, club));
  return hasName(members, name);
}

export function renameClub(action: Action, name: string): Promise<{ name: string }> {
  const id = clubOf(action.actor);
  return transact(action, {
    read: readNothing,
    decide(tx) {
      tx.write(tx.db.update(clubs).set({ name }).where(eq(clubs.id, id)));
      return { name };
    },
  });
}

/** The old invitation lets nobody in any more, so those who were removed can be forgotten. */
export function changeInvite(action: Action): Promise<{ invite: string }> {
  const id = clubOf(action.actor);
  const wasRemoved = and(eq(clubMembers.club, id), eq(clubMembers.role, 'removed'));
  return transact(action, {
    read: readNothing,
    decide(tx) {
      const invite = newInvite(tx.engine);
      tx.write(
        tx.db.update(clubs).set({ invite }).where(eq(clubs.id, id)),
        tx.db.delete(clubMembers).where(wasRemoved),
      );
      return { invite };
    },
  });
}

export function deleteClub(action: Action): Promise<{ id: string }> {
  const id = clubOf(action.actor);
  return transact(action, {
    read: (db, { room }) => [selectWatched(db, room)],
    decide(tx, [watched]) {
      stirWatched(tx, watched);
      tx.write(
        tx.db.update(clubs).set({ deletedAt: tx.now }).where(eq(clubs.id, id)),
        tx.db.delete(clubMembers).where(eq(clubMembers.club, id)),
      );
      return { id };
    },
  });
}

/** The clubs that a guest belongs to, in the order that they joined. */
export function selectClubsOf(db: Database, player: string) {
  return db
    .select({ id: clubs.id, name: clubs.name, role: clubMembers.role })
    .from(clubMembers)
    .crossJoin(clubs)
    .where(and(eq(clubMembers.player, player), isCurrent, eq(clubs.id, clubMembers.club)))
    .orderBy(clubMembers.joinedAt);
}
