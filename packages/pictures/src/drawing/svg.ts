import { COLOR, FONT, type Font, SMALLEST_TEXT, WIDTH } from './theme.ts';

/**
 * SVG that is safe to write out. A plain string is never taken for it, so users' text cannot become
 * markup.
 */
export interface Markup {
  readonly markup: string;
}

export type Child = Markup | string | false | null | undefined | readonly Child[];
type Attributes = Readonly<Record<string, string | number | undefined>>;

export interface Picture {
  readonly svg: string;
  /** What the picture shows, for a screen reader. */
  readonly description: string;
}

function escapeXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function write(child: Child): string {
  if (!child) return '';
  if (typeof child === 'string') return escapeXml(child);
  return 'markup' in child ? child.markup : child.map(write).join('');
}

export function element(tag: string, attributes: Attributes, ...children: Child[]): Markup {
  let open = tag;
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    const text = typeof value === 'number' ? Math.round(value * 100) / 100 : escapeXml(value);
    open += ` ${name}="${text}"`;
  }
  return { markup: children.length > 0 ? `<${open}>${write(children)}</${tag}>` : `<${open}/>` };
}

export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  attributes: Attributes,
): Markup {
  return element('rect', { x, y, width, height, rx: 10, ...attributes });
}

export function group(x: number, y: number, ...children: Child[]): Markup {
  return element('g', { transform: `translate(${x} ${y})` }, children);
}

export interface TextStyle {
  readonly x: number;
  /** Of the baseline. */
  readonly y: number;
  readonly size?: number;
  readonly font?: Font;
  readonly fill?: string;
  readonly anchor?: 'start' | 'middle' | 'end';
}

/** Our own words, whose width is known. Users' text goes through `fitted`. */
export function label(
  text: string,
  style: TextStyle,
  family: string = FONT[style.font ?? 'body'],
): Markup {
  const { x, y, size = SMALLEST_TEXT, fill = COLOR.cream, anchor } = style;
  const type = {
    'font-family': `'${family}', sans-serif`,
    'font-size': size,
    'text-anchor': anchor,
  };
  return element('text', { x, y, fill, ...type }, text);
}

interface Canvas {
  readonly description: string;
  readonly height: number;
  readonly width?: number;
  readonly ground?: string;
}

export function picture(
  { description, height, width = WIDTH, ground = COLOR.night }: Canvas,
  ...children: Child[]
): Picture {
  const { markup } = element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: 'img',
    },
    element('title', {}, description),
    box(2, 2, width - 4, height - 4, {
      rx: 22,
      fill: ground,
      stroke: COLOR.gold,
      'stroke-width': 3,
    }),
    children,
  );
  return { svg: markup, description };
}
