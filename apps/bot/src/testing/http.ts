import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Upload } from './shapes.ts';

export type HttpAnswer = [status: number, body?: object];

export const refusal = (status: number, code: number, message: string): HttpAnswer => [
  status,
  { message, code },
];

/** The JSON and the files in a request from the bot, or in its response to an interaction. */
export async function readPayload(bytes: Buffer, type: string) {
  if (!type.startsWith('multipart')) {
    return { payload: bytes.length ? JSON.parse(bytes.toString()) : {}, uploads: [] };
  }
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const files = [...form.values()].filter((value) => typeof value !== 'string');
  const uploads: Upload[] = await Promise.all(
    files.map(async (file) => ({ name: file.name, bytes: Buffer.from(await file.arrayBuffer()) })),
  );
  return { payload: JSON.parse(String(form.get('payload_json'))), uploads };
}

/** Each has a connection of its own, since a busy workerd may close a kept one as it is reused. */
export async function post(url: string, headers: Record<string, string>, body: string) {
  const sent = request(url, { method: 'POST', headers, agent: false }).end(body);
  const [response] = await once(sent, 'response');
  const bytes = await buffer(response);
  if (response.statusCode !== 200) {
    throw new Error(`The endpoint answered ${response.statusCode}: ${bytes}`);
  }
  return readPayload(bytes, response.headers['content-type'] ?? '');
}
