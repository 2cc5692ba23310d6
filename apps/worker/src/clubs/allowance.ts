import { LIMITS } from '@parlor/core/internal';
import type { Bindings } from '../bindings.ts';
import { Problem } from '../engine/problem.ts';

// What the operator allows, by PARLOR_CLUBS.

export const areClubsOn = ({ PARLOR_CLUBS }: Bindings): boolean => PARLOR_CLUBS !== 'off';

export function requireClubs(env: Bindings): void {
  if (!areClubsOn(env)) throw new Problem('switched-off', 'Clubs are switched off on this Parlor.');
}

export function mostClubs({ PARLOR_CLUBS = '' }: Bindings): number {
  return /^\d+$/.test(PARLOR_CLUBS) ? Number(PARLOR_CLUBS) : LIMITS.clubs;
}
