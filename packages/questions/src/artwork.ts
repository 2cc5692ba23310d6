import type { Markup } from '@parlor/pictures/drawing';

/** The inside of a data package's SVG, with its ids numbered, since they name what is drawn. */
export function anonymous(source: string): Markup {
  const ids = [...source.matchAll(/\sid="([^"]+)"/g)].map(([, id]) => id);
  const markup = source
    .replace(/<\/?svg\b[^>]*>|<!--.*?-->|<(title|desc)\b.*?<\/\1>/gs, '')
    .replace(/\s(style|class|aria-label|font-[a-z]+|data-[a-z-]+|xml:space)="[^"]*"/g, '')
    .replaceAll('xlink:href', 'href')
    .replace(
      /(\sid="|href="#|url\(#)([^")]+)/g,
      (_, lead: string, id: string) => `${lead}art${ids.indexOf(id)}`,
    )
    .replace(/>\s+</g, '><')
    .trim();
  return { markup };
}
