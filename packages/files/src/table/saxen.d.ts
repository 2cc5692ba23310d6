declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(event: 'openTag', hook: (name: string, attributes: () => Record<string, string>) => void): void;
    on(event: 'closeTag' | 'cdata', hook: (text: string) => void): void;
    on(event: 'text', hook: (text: string, decode: Decode) => void): void;
    parse(xml: string): void;
  }
}
