/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen';

export type Attributes = Readonly<Record<string, string | undefined>>;

interface Visitor {
  open?(name: string, attributes: () => Attributes): void;
  /** `text` is what stands directly before the closing tag. */
  close?(name: string, text: string): void;
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Visits each element without building a tree. */
export function walk(xml: string | undefined, { open, close }: Visitor): void {
  if (!xml) return;
  const parser = new Parser();
  let text = '';
  parser.on('openTag', (name, attributes) => {
    text = '';
    open?.(withoutPrefix(name), attributes);
  });
  parser.on('text', (piece, decode) => {
    text += decode(piece);
  });
  parser.on('cdata', (piece) => {
    text += piece;
  });
  parser.on('closeTag', (name) => {
    close?.(withoutPrefix(name), text);
    text = '';
  });
  parser.parse(xml);
}
