declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      hook: (name: string, attributes: () => Record<string, string>) => void,
    ): void;
    on(event: 'closeTag' | 'cdata' | 'text', hook: (text: string) => void): void;
    on(event: 'comment' | 'question' | 'attention' | 'warn' | 'error', hook: () => void): void;
    write(xml: string): void;
    end(): void;
  }
}
