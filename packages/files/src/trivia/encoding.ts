import { decodeHTMLStrict } from 'entities/decode';

export type Decode = (text: string) => string;

const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;
/** As in `Which+swims%3F`. */
const LEGACY_ESCAPE = /%[\dA-F]{2}|[a-z]\+[a-z]/i;
const URL_SAFE = /^[\w.~%+!*'()-]*$/;
const BASE64_GROUP = 4;

function fromBase64(text: string): string {
  const bytes = Uint8Array.from(atob(text), (mark) => mark.charCodeAt(0));
  return new TextDecoder('utf-8', { fatal: true, ignoreBOM: false }).decode(bytes);
}

const fromLegacyUrl: Decode = (text) => decodeURIComponent(text.replaceAll('+', ' '));

function decodesAll(texts: readonly string[], decode: Decode): boolean {
  try {
    for (const text of texts) decode(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * One encoding for a whole file, since "50%", "1+1" or "Rome" alone could pass for an encoded text.
 */
export function decoderFor(questions: readonly string[], others: readonly string[]): Decode {
  const all = [...questions, ...others];
  const fitsBase64 = all.every((text) => text.length % BASE64_GROUP === 0 && BASE64.test(text));
  if (fitsBase64 && decodesAll(all, fromBase64)) return fromBase64;
  if (all.every((text) => URL_SAFE.test(text)) && decodesAll(all, decodeURIComponent)) {
    if (all.some((text) => text.includes('%20'))) return decodeURIComponent;
    if (questions.some((text) => LEGACY_ESCAPE.test(text))) return fromLegacyUrl;
  }
  return decodeHTMLStrict;
}

/** A question about entities needs them as they are. */
const ABOUT_MARKUP = /\b(?:x?html|xml|entity|entities)\b/i;

/**
 * Text copied from a web page or an API may hold `&deg;` for °. This decodes the texts of one
 * question.
 */
export function entityDecoder(question: string): Decode {
  return ABOUT_MARKUP.test(question) ? (text) => text : decodeHTMLStrict;
}
