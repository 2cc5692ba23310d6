/** What one check found. Its text is one line. */
export interface Finding {
  readonly verdict: 'ok' | 'FAULT' | 'skipped';
  readonly text: string;
}

export const ok = (text: string): Finding => ({ verdict: 'ok', text });

/** The text says what is wrong, and then how to mend it. */
export const fault = (text: string): Finding => ({ verdict: 'FAULT', text });

/** The text says why the check cannot be made. */
export const skipped = (text: string): Finding => ({ verdict: 'skipped', text });
