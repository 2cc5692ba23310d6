import { z } from '@hono/zod-openapi';
import { byKind } from '@parlor/core/internal';

export const gameSettings = {
  ...byKind(() => z.boolean().describe('Whether games of this kind can be started.')),
  privateSolo: z.boolean().describe('Whether the bot shows a solo game to its player alone.'),
};
