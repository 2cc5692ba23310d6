import { useState } from 'preact/hooks';
import { useRefreshOnReturn } from '../page/refresh.ts';
import { storage } from '../page/storage.ts';

const HOLDS = 'parlor-holds';

/** Holds are stored as the roll that they are for, and a digit for each die: "<roll> 01100". */
function heldIn(stored: string | null, roll: string): boolean[] | undefined {
  const [storedRoll, digits] = stored?.split(' ') ?? [];
  return storedRoll === roll && digits ? [...digits].map((digit) => digit === '1') : undefined;
}

/**
 * The dice that the player holds after one roll. They are this browser's until Roll sends them, so
 * no network can lose one. Until a die is pressed they are `atFirst`.
 */
export function useHolds(
  roll: string,
  atFirst: readonly boolean[],
): [held: readonly boolean[], toggle: (die: number) => void] {
  const [stored, setStored] = useState(() => storage.getItem(HOLDS));
  const held = heldIn(stored, roll) ?? atFirst;

  function toggle(die: number): void {
    const digits = held.map((isHeld, at) => Number(at === die ? !isHeld : isHeld));
    const next = `${roll} ${digits.join('')}`;
    setStored(next);
    storage.setItem(HOLDS, next);
  }

  useRefreshOnReturn(() => {
    const fromOtherTab = storage.getItem(HOLDS);
    if (heldIn(fromOtherTab, roll)) setStored(fromOtherTab);
  });
  return [held, toggle];
}
