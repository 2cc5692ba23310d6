import type { World } from './engine.ts';

export function hex(bytes: Uint8Array): string {
  let digits = '';
  for (const byte of bytes) digits += byte.toString(16).padStart(2, '0');
  return digits;
}

/** 96 random bits: unguessable, and short enough for a Discord button to carry. */
export function newId(world: World): string {
  return hex(world.randomBytes(12));
}

export function newSecret(world: World): string {
  return hex(world.randomBytes(32));
}
