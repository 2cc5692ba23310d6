import { z } from '@hono/zod-openapi';

/**
 * An SVG is a document too, so it is told that it may run and load nothing but the fonts inside it.
 */
export function svgResponse(svg: string, cacheControl: string): Response {
  const headers = {
    'Content-Type': 'image/svg+xml; charset=utf-8',
    'Content-Security-Policy':
      "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:",
    'Cache-Control': cacheControl,
  };
  return new Response(svg, { headers });
}

export const svgAnswer = {
  200: {
    description: 'The picture, fonts included.',
    content: { 'image/svg+xml': { schema: z.string() } },
  },
};
