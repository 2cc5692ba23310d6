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
