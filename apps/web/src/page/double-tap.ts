/** A second press within this time is a slip of the finger, and not a second decision. */
export const DOUBLE_TAP_MS = 400;

interface Tap {
  readonly control: Element;
  /** Where the control was, since the first tap may have put another in its place. */
  readonly area: DOMRect;
  /** As it was at the time, since the tap may have changed what the control does. */
  readonly repeats: boolean;
  readonly at: number;
}

let lastTap: Tap | undefined;
let lastKey: KeyboardEvent | undefined;

const mayRepeat = (control: Element): boolean => control.hasAttribute('data-repeats');

function isInside({ clientX, clientY }: MouseEvent, area: DOMRect): boolean {
  const isAcross = clientX >= area.left && clientX <= area.right;
  return isAcross && clientY >= area.top && clientY <= area.bottom;
}

function isSecondTap(event: MouseEvent, control: Element): boolean {
  if (!lastTap || event.timeStamp - lastTap.at >= DOUBLE_TAP_MS) return false;
  if (mayRepeat(control) && lastTap.repeats) return false;
  const isByKeyboard = event.detail === 0;
  return isByKeyboard ? control === lastTap.control : isInside(event, lastTap.area);
}

function onClick(event: MouseEvent): void {
  const control = event.target instanceof Element && event.target.closest('button, a');
  if (!control) return;
  if (isSecondTap(event, control)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const area = control.getBoundingClientRect();
  lastTap = { control, area, repeats: mayRepeat(control), at: event.timeStamp };
}

/** A second tap must not take the focus either, as from a dialog's Cancel, or open a menu. */
function onMouseDown(event: MouseEvent): void {
  if (event.target instanceof Element && isSecondTap(event, event.target)) event.preventDefault();
}

/** Enter, held down on a button, would press it many times a second. */
function onKeyDown(event: KeyboardEvent): void {
  if (!event.repeat || event.key !== 'Enter') return;
  if (event.target instanceof HTMLButtonElement && !mayRepeat(event.target)) event.preventDefault();
}

/** Whoever has typed or chosen something since their last press means the next one. */
function onInput(): void {
  lastTap = undefined;
}

/** Makes a double tap on any button or link of the page count once, unless it has `repeats`. */
export function ignoreDoubleTaps(): void {
  addEventListener('mousedown', onMouseDown, { capture: true });
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
  addEventListener('input', onInput, { capture: true });
}

/** The same for a shortcut key. Call it once for each press of one. */
export function isSecondKeyPress(event: KeyboardEvent): boolean {
  if (lastKey?.key === event.key && event.timeStamp - lastKey.timeStamp < DOUBLE_TAP_MS)
    return true;
  lastKey = event;
  return false;
}
