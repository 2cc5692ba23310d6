import { createRoute, z } from '@hono/zod-openapi';
import { checkProof, DICE, FACES, LIMITS, rollDice } from '@parlor/core/internal';
import { GameKindSchema, ProofSchema, Seed } from '../games/schemas.ts';
import { answers, body, heavy, playerRoute, publicRoute, router } from '../http/routes.ts';
import { WalletSchema } from '../wallet/schemas.ts';
import { setNextSeed } from '../wallet/wallet.ts';
import { lastEvidence } from './evidence.ts';

const tags = ['Fair dice'];
const Hex = z.string().regex(/^[\da-f]{64}$/i, 'it is 64 hex digits');
const Claim = z.object({
  label: z.string().max(LIMITS.idLength),
  dice: z.array(z.int().min(1).max(FACES)).max(DICE),
});

const EXAMPLE = {
  commitment: '271a413bd339c5709fdceaec41f14f11e9fbfb5042d72d331c65f32b284cd09a',
  clientSeed: 'mine',
  secret: 'ab'.repeat(32),
  rolls: [
    { label: 'casino', dice: [2] },
    { label: 'player', dice: [4] },
  ],
};

const check = createRoute({
  ...heavy(publicRoute),
  tags,
  method: 'post',
  path: '/v1/fair/check',
  summary: "Check any game's proof",
  description:
    'Send the commitment that you saw before the game and the dice that you saw in it. Nothing else is compared.',
  request: {
    body: body(
      z.object({
        commitment: Hex.openapi({ example: EXAMPLE.commitment }),
        clientSeed: z.string().openapi({ example: EXAMPLE.clientSeed }),
        secret: Hex.openapi({ example: EXAMPLE.secret }),
        rolls: z
          .array(Claim)
          .optional()
          .describe("The dice that the game showed. Without them, a casino round's are given.")
          .openapi({ example: EXAMPLE.rolls }),
      }),
    ),
  },
  responses: answers(
    'The verdict.',
    z.object({
      fair: z
        .boolean()
        .describe('Whether the commitment holds, and the seeds give every die that was sent.'),
      commitmentHolds: z.boolean(),
      diceCompared: z.int().describe('If it is 0, `fair` says nothing of the seed or the dice.'),
      rolls: z.array(Claim.extend({ matches: z.boolean() })),
    }),
  ),
});

const EvidenceSchema = z.object({
  id: z.string(),
  kind: GameKindSchema,
  proof: ProofSchema,
  claims: z.array(z.object({ label: z.string(), dice: z.array(z.int()).readonly() })),
});

const last = createRoute({
  ...playerRoute,
  tags,
  method: 'get',
  path: '/v1/fair/last',
  summary: "Give the proof and the dice of the player's last game of each kind",
  responses: answers(
    'One for each kind that has dice.',
    z.object({ games: z.array(EvidenceSchema) }),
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
    const ofRound = ['casino', 'player'].map((label) => ({
      label,
      dice: rollDice(proof, label, 1),
    }));
    const diceCompared = rolls?.flatMap(({ dice }) => dice).length ?? 0;
    return c.json({ ...checkProof(proof, rolls ?? ofRound), diceCompared });
  })
  .openapi(last, async (c) => c.json({ games: await lastEvidence(c.var.action) }))
  .openapi(seed, async (c) => c.json(await setNextSeed(c.var.action, c.req.valid('json').seed)));
