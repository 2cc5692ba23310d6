import { Problem } from '../engine/problem.ts';
import type { RequestContext } from '../http/env.ts';
import { isMultipart, multipart } from '../http/input.ts';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Problem('bad-request', 'The body is not valid JSON.');
  }
}

async function multipartFields(c: RequestContext): Promise<object> {
  const form = await multipart(c);
  const sheet = form.get('sheet');
  return {
    ...Object.fromEntries(form),
    sheet: sheet instanceof File ? await sheet.text() : (sheet ?? undefined),
  };
}

/**
 * The fields of a POST, told by how the body looks. The content type is no guide: `curl -d` calls
 * everything a form, and `fetch` calls everything text.
 */
export async function postedFields(c: RequestContext): Promise<unknown> {
  const query = c.req.query();
  const text = await c.req.text();
  if (text === '') return query;
  if (isMultipart(c) && /content-disposition/i.test(text)) {
    return { ...query, ...(await multipartFields(c)) };
  }
  if (/^\s*\{/.test(text)) return Object.assign(query, parseJson(text));
  if (/(^|&)(sheet|rules)=/.test(text)) {
    return { ...query, ...Object.fromEntries(new URLSearchParams(text)) };
  }
  return { ...query, sheet: text };
}
