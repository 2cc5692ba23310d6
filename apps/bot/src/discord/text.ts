/**
 * Users' text on one line, as Discord will show it to the letter. discord.js's escapeMarkdown leaves mentions,
 * links and emoji codes alive.
 */
export function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\*_~`|<>#[\]]|:(?=\S)|^ ?[-+]/g, (sign) => `\\${sign.trim()}`)
    .replace(/^( ?\d+)\.(?= )/, '$1\\.')
    .replaceAll('@', '@\u200b');
}

/** A backtick cannot be escaped inside a code block, so it gives way to a look-alike of the same width. */
export function codeBlock(text: string): string {
  return `\`\`\`\n${text.replaceAll('`', "'")}\n\`\`\``;
}

/** A moment that each reader sees in their own words, such as "in 3 hours". */
export function relativeTime(iso: string): string {
  return `<t:${Math.floor(Date.parse(iso) / 1000)}:R>`;
}

export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}
