import embedded from '../../generated/embedded.json' with { type: 'json' };
import type { Picture } from './svg.ts';

/** The picture with our two fonts inside it, since an SVG shown as an image may load nothing. */
export function standalone({ svg }: Picture): string {
  return svg.replace('</title>', `</title><style>${embedded}</style>`);
}
