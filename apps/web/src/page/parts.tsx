import type { Picture } from '@parlor/pictures';
import { type ComponentChildren, type FunctionComponent, type JSX, render } from 'preact';
import { ignoreDoubleTaps } from './double-tap.ts';
import { showRoomInHeader } from './rooms.ts';

export function mount(Page: FunctionComponent): void {
  const main = document.querySelector('main');
  if (!main) throw new Error('The page has no main element.');
  ignoreDoubleTaps();
  showRoomInHeader();
  main.replaceChildren();
  render(<Page />, main);
}

/** Inline, so that it stays crisp and uses the page's fonts. */
export function Drawing({
  picture,
  class: extra = '',
}: {
  picture: Picture;
  class?: string;
}): JSX.Element {
  // A Picture escapes all text as it is built.
  return <span class={`picture ${extra}`} dangerouslySetInnerHTML={{ __html: picture.svg }} />;
}

export function Status({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="status" role="status">
      {children}
    </p>
  );
}

/** A player's name. It breaks between words where it can, and never draws outside its own lines. */
export function Name({ children }: { children: ComponentChildren }): JSX.Element {
  return <bdi class="name">{children}</bdi>;
}
