import embedded from '../../generated/embedded.json' with { type: 'json' };

/** The picture with our two fonts inside it, since an SVG shown as an image may load nothing. */
export function standalone(svg: string): string {
  return svg.includes('<text') ? svg.replace('>', `><style>${embedded}</style>`) : svg;
}
