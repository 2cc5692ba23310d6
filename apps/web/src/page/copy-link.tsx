import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from './controls.tsx';

/** Browsers offer the clipboard only over HTTPS, but the older command works without it. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}

/** A link and a button that copies it. Where nothing can copy, the link is left selected. */
export function CopyLink({ label, link }: { label: string; link: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ link: string; words: string }>();

  async function press(): Promise<void> {
    if (!field.current) return;
    const isCopied = await copy(field.current);
    setTried({ link, words: isCopied ? 'Copied.' : 'The link is selected, for you to copy.' });
  }

  return (
    <div>
      <div class="row">
        <label>
          {label}
          <input ref={field} readOnly value={link} />
        </label>
        <Button press={press}>Copy the link</Button>
      </div>
      <p class="detail copied" role="status">
        {tried?.link === link && tried.words}
      </p>
    </div>
  );
}
