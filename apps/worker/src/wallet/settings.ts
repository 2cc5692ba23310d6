import { z } from '@hono/zod-openapi';
import { Dollars } from '../http/money.ts';

export const walletSettings = {
  openingBalance: Dollars,
  daily: Dollars,
  maxBet: Dollars.min(1).nullable().describe('Null for no limit but the wallet.'),
  give: z.boolean(),
};
