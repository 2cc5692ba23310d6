import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

function isShortcut(event: KeyboardEvent): boolean {
  if (event.repeat) return false;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const isTyping =
    event.target instanceof Element && event.target.matches('input, textarea, select');
  return !isTyping;
}

/** A key that presses a button, except while a text field has the focus. */
function useKey(key: string | undefined, press: () => void): void {
  const current = useRef(press);
  current.current = press;
  useEffect(() => {
    if (!key) return undefined;
    const listener = (event: KeyboardEvent): void => {
      if (isShortcut(event) && event.key.toLowerCase() === key) current.current();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [key]);
}

interface ButtonProps {
  readonly press: () => void;
  readonly look?: string;
  readonly off?: boolean;
  /** The key works even while the button is off, since an earlier press may still be on its way. */
  readonly shortcut?: string;
  readonly pressed?: boolean;
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** When off it is not `disabled`, which would drop the keyboard's focus in the middle of a game. */
export function Button({
  press,
  look,
  off,
  shortcut,
  pressed,
  label,
  children,
}: ButtonProps): JSX.Element {
  useKey(shortcut, press);
  const aria = {
    'aria-disabled': off,
    'aria-pressed': pressed,
    'aria-label': label,
    'aria-keyshortcuts': shortcut,
  };
  return (
    <button type="button" class={look} {...aria} onClick={off ? undefined : () => press()}>
      {children}
    </button>
  );
}

export function Key({ name }: { name: string }): JSX.Element {
  return (
    <span aria-hidden="true">
      <kbd>{name}</kbd>
    </span>
  );
}

/** One text field and its button. */
export function Ask({
  label,
  action,
  hint,
  off,
  send,
}: {
  label: string;
  action: string;
  hint?: string;
  off?: boolean;
  send(text: string): void;
}): JSX.Element {
  const [text, setText] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    if (off) return;
    send(text);
    setText('');
    // Shortcut keys do not work while the field has the focus, so the button takes it.
    if (event.currentTarget instanceof HTMLFormElement) {
      event.currentTarget.querySelector('button')?.focus();
    }
  };
  return (
    <form class="row" onSubmit={submit}>
      <label>
        {label}
        <input
          required
          value={text}
          placeholder={hint}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" aria-disabled={off}>
        {action}
      </button>
    </form>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [Value, string])[];
  choose(value: Value): void;
}

export function Choice<Value>({ label, value, options, choose }: ChoiceProps<Value>): JSX.Element {
  const changed = ({ currentTarget }: JSX.TargetedEvent<HTMLSelectElement>): void => {
    const option = options[currentTarget.selectedIndex];
    if (option) choose(option[0]);
  };
  return (
    <label>
      {label}
      <select onChange={changed}>
        {options.map(([option, name]) => (
          <option key={name} selected={option === value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
