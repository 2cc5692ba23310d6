/// <reference path="./saxen.d.ts" />
import { decodeXML } from 'entities/decode';
import { Parser } from 'saxen';
import { type Budget, tooMuch } from '../budget.ts';
import { damaged } from '../refusal.ts';

/** As they are written: pass one that may hold a user's text through `decodeXML`. */
export type Attributes = Readonly<Record<string, string | undefined>>;

export interface Visitor {
  open?(name: string, attributes: () => Attributes): void;
  /** `text` is what stands directly before the closing tag. */
  close?(name: string, text: string): void;
}

const DEEPEST = 64;
/**
 * The parser starts an unfinished tag or text again with each piece, so the pieces must not be
 * small.
 */
const PIECE_LENGTH = 64 * 1024;
/** More than the longest cell takes, even written as entities. */
const LONGEST_TOKEN = 512 * 1024;
/**
 * Entities are slow to read, so this many characters of a text that has them cost as much as a tag.
 */
const CHARACTERS_PER_TAG = 8;

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/**
 * Visits each element of a document as its bytes arrive, and keeps neither the document nor a tree.
 */
export class XmlStream {
  private readonly parser = new Parser();
  private readonly decoder = new TextDecoder();
  private readonly budget: Budget;
  private waiting = '';
  private text = '';
  private depth = 0;
  private sinceLastTag = 0;

  constructor(visitor: Visitor, budget: Budget) {
    this.budget = budget;
    this.parser.on('openTag', (name, attributes) => {
      this.enterTag();
      visitor.open?.(withoutPrefix(name), attributes);
      this.text = '';
    });
    this.parser.on('closeTag', (name) => {
      this.depth--;
      visitor.close?.(withoutPrefix(name), this.text);
      this.text = '';
    });
    this.parser.on('text', (piece) => this.addText(piece));
    this.parser.on('cdata', (piece) => {
      budget.charge('tags');
      this.text += piece;
    });
    for (const event of ['comment', 'question', 'attention'] as const) {
      this.parser.on(event, () => budget.charge('tags'));
    }
    for (const event of ['warn', 'error'] as const) {
      this.parser.on(event, () => {
        throw damaged();
      });
    }
  }

  write(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; at += PIECE_LENGTH) {
      this.waiting += this.decoder.decode(bytes.subarray(at, at + PIECE_LENGTH), { stream: true });
      if (this.waiting.length >= PIECE_LENGTH) this.passWholeTags();
    }
  }

  end(): void {
    this.parser.write(this.waiting + this.decoder.decode());
    this.parser.end();
  }

  /**
   * The parser would take a `>` in a value for the end of a tag that is cut short, so no tag is
   * passed in halves.
   */
  private passWholeTags(): void {
    const cut = Math.max(0, this.waiting.lastIndexOf('<'));
    this.sinceLastTag += cut;
    this.parser.write(this.waiting.slice(0, cut));
    this.waiting = this.waiting.slice(cut);
    if (this.sinceLastTag + this.waiting.length > LONGEST_TOKEN) throw tooMuch('tags');
  }

  private enterTag(): void {
    this.budget.charge('tags');
    this.sinceLastTag = 0;
    this.depth++;
    if (this.depth > DEEPEST) throw damaged();
  }

  private addText(piece: string): void {
    if (piece.includes('&')) {
      this.budget.charge('tags', piece.length / CHARACTERS_PER_TAG);
      this.text += decodeXML(piece);
    } else {
      this.text += piece;
    }
  }
}

/**
 * A slice keeps the whole piece of XML that it was cut from alive, and joining it to something
 * makes a copy.
 */
export function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}
