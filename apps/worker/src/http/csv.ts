import { z } from '@hono/zod-openapi';

export const csvAnswer = {
  200: {
    description: 'A CSV file that is safe to open in a spreadsheet.',
    content: { 'text/csv': { schema: z.string() } },
  },
};

export function csvResponse(
  csv: string,
  name: string,
  headers: Record<string, string> = {},
): Response {
  const disposition = `attachment; filename="${name}.csv"`;
  return new Response(csv, {
    headers: {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': disposition,
      ...headers,
    },
  });
}
