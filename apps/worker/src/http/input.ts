import { LIMITS } from '@parlor/core/internal';
import { createMiddleware } from 'hono/factory';
import { Problem } from '../engine/problem.ts';
import type { Env, RequestContext } from './env.ts';

function tooBig(bytes: number): Problem {
  const size = bytes >= 2 ** 20 ? `${bytes / 2 ** 20} MB` : `${bytes / 2 ** 10} KB`;
  return new Problem('too-big', `That is too big: the limit here is ${size}.`);
}

async function readUpTo(
  stream: ReadableStream<Uint8Array<ArrayBuffer>>,
  limit: number,
): Promise<Blob> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of stream.values({ preventCancel: true })) {
    size += chunk.length;
    if (size > limit) throw tooBig(limit);
    chunks.push(chunk);
  }
  return new Blob(chunks);
}

/** Refuses a body that says it is too big, and reads none of it. */
export function limitStatedLength(limit: number) {
  return createMiddleware<Env>(async (c, next) => {
    if (Number(c.req.header('Content-Length')) > limit) throw tooBig(limit);
    await next();
  });
}

/**
 * Refuses a body that is too big, then keeps its bytes, since both validation and idempotency read
 * them.
 */
export function limitBody(limit: number = LIMITS.bodyBytes) {
  return createMiddleware<Env>(async (c, next) => {
    const { body } = c.req.raw;
    if (body) {
      const length = c.req.header('Content-Length');
      if (Number(length) > limit) throw tooBig(limit);
      if (length === undefined) {
        c.req.raw = new Request(c.req.raw, { body: await readUpTo(body, limit) });
      }
      await c.req.arrayBuffer();
    }
    await next();
  });
}

export const isLook = ({ req }: RequestContext): boolean =>
  req.method === 'GET' || req.method === 'HEAD';

export async function bodyBytes(c: RequestContext): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await c.req.arrayBuffer());
}

/** An uploaded file: the body itself, or the file in a form such as `curl -F` sends. */
export async function fileBytes(c: RequestContext): Promise<Uint8Array<ArrayBuffer>> {
  if (!isMultipart(c)) return bodyBytes(c);
  const file = [...(await multipart(c)).values()].find((value) => value instanceof File);
  if (!file) throw new Problem('bad-request', 'The form holds no file.');
  return new Uint8Array(await file.arrayBuffer());
}

export function isMultipart(c: RequestContext): boolean {
  return /^multipart\/form-data/i.test(c.req.header('Content-Type') ?? '');
}

export function multipart(c: RequestContext): Promise<FormData> {
  return c.req.formData().catch(() => {
    throw new Problem('bad-request', 'The body is not a valid form.');
  });
}
