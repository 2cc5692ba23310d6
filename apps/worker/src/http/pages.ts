import type { RequestContext } from './env.ts';

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
].join('; ');

/** A page or one of its files. Nothing that matches can lead out of site/ to the private assets. */
const SITE_PATH = /^\/(static\/[\w-]+\.\w+|[a-z]*)\/?$/;

export async function servePage(c: RequestContext): Promise<Response> {
  const path = SITE_PATH.exec(c.req.path)?.[1];
  if (path === undefined) return c.notFound();
  const headers = { 'If-None-Match': c.req.header('If-None-Match') ?? '' };
  const asset = await c.env.ASSETS.fetch(`https://assets.invalid/site/${path || 'bowling'}`, {
    headers,
  });
  if (!asset.ok && asset.status !== 304) return c.notFound();
  const response = new Response(asset.body, asset);
  response.headers.set('Content-Security-Policy', POLICY);
  response.headers.set('Referrer-Policy', 'no-referrer');
  return response;
}
