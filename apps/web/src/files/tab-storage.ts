import { type Corrections, NO_CORRECTIONS } from './corrections.ts';
import type { ChosenFile } from './picker.tsx';

// The chosen file and the answers about it are kept in session storage, so that they outlast a
// reload or a visit to another page, and go when the tab is closed. Raise the number in a key when
// the shape of what it holds changes.
const FILE_KEY = 'parlor-file-1';
const CORRECTIONS_KEY = 'parlor-corrections-1';

interface StoredFile {
  readonly id: string;
  readonly name: string;
  readonly base64: string;
}

interface StoredCorrections {
  readonly fileId: string;
  readonly corrections: Corrections;
}

/** Returns false if the browser forbids storage, or has no room. */
function write(key: string, value: StoredFile | StoredCorrections): boolean {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function read<Value>(key: string): Value | undefined {
  try {
    const text = sessionStorage.getItem(key);
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A call can take only so many arguments. */
const BYTES_PER_CALL = 8192;

function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += BYTES_PER_CALL) {
    binary += String.fromCharCode(...bytes.subarray(start, start + BYTES_PER_CALL));
  }
  return btoa(binary);
}

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** Returns whether the browser took it. */
export function storeFile({ id, name }: ChosenFile, bytes: Uint8Array): boolean {
  return write(FILE_KEY, { id, name, base64: toBase64(bytes) });
}

export function loadFile(): ChosenFile | undefined {
  const stored = read<StoredFile>(FILE_KEY);
  if (!stored) return undefined;
  const bytes = fromBase64(stored.base64);
  return { id: stored.id, name: stored.name, bytes: async () => bytes };
}

export function storeCorrections(fileId: string, corrections: Corrections): void {
  write(CORRECTIONS_KEY, { fileId, corrections });
}

export function loadCorrections(fileId: string): Corrections {
  const stored = read<StoredCorrections>(CORRECTIONS_KEY);
  return stored?.fileId === fileId ? stored.corrections : NO_CORRECTIONS;
}

export function forgetFile(): void {
  try {
    sessionStorage.removeItem(FILE_KEY);
    sessionStorage.removeItem(CORRECTIONS_KEY);
  } catch {
    // A browser that forbids storage has nothing to forget.
  }
}
