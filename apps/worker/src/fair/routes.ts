import { createRoute, z } from '@hono/zod-openapi';
import { checkProof, DICE, FACES, LIMITS, rollDice } from '@parlor/core/internal';
import { readNothing, transact } from '../books/transact.ts';
import { Seed } from '../games/schemas.ts';
import { answers, body, playerRoute, publicRoute, router } from '../http/routes.ts';
import { WalletSchema } from '../wallet/schemas.ts';
import { viewWallet } from '../wallet/wallet.ts';

const tags = ['Fair dice'];
const Hex = z.string().regex(/^[\da-f]{64}$/i, 'it is 64 hex digits');
const Claim = z.object({
  label: z.string().max(LIMITS.idLength),
  dice: z.array(z.int().min(1).max(FACES)).max(DICE),
});

const check = createRoute({
  ...publicRoute,
  tags,
  method: 'post',
  path: '/v1/fair/check',
  summary: "Check any game's proof",
  request: {
    body: body(
      z.object({
        commitment: Hex,
        clientSeed: z.string(),
        secret: Hex,
        rolls: z
          .array(Claim)
          .optional()
          .describe("The dice that the game showed. Without them, a casino round's are given."),
      }),
    ),
  },
  responses: answers(
    'The verdict.',
    z.object({
      fair: z.boolean(),
      commitmentHolds: z.boolean(),
      rolls: z.array(Claim.extend({ matches: z.boolean() })),
    }),
  ),
});

const seed = createRoute({
  ...playerRoute,
  tags,
  method: 'put',
  path: '/v1/wallet/seed',
  summary: 'Choose the client seed of the next game with dice',
  request: { body: body(z.object({ seed: Seed })) },
  responses: answers('The wallet.', WalletSchema),
});

export const fairRoutes = router()
  .openapi(check, (c) => {
    const { rolls, ...proof } = c.req.valid('json');
    return c.json(
      checkProof(
        proof,
        rolls ?? ['casino', 'player'].map((label) => ({ label, dice: rollDice(proof, label, 1) })),
      ),
    );
  })
  .openapi(seed, async (c) => {
    const wallet = await transact(c, {
      read: readNothing,
      decide(draft) {
        draft.wallet.nextSeed = c.req.valid('json').seed;
        return viewWallet(draft);
      },
    });
    return c.json(wallet);
  });
