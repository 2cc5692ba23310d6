import { expect, test } from 'vitest';
import { useStage } from '../testing/stage.ts';

const stage = useStage({ rateLimit: true });

test('a player who is too fast is told so kindly', async () => {
  const ada = stage.user();
  let reply = await ada.type('daily');
  // The count starts again each minute, so this may take more than one minute's allowance.
  for (let tries = 0; tries < 700 && !reply.content.includes('breather'); tries++) {
    reply = await ada.type('daily');
  }
  expect(reply).toMatchObject({
    private: true,
    content: expect.stringContaining('try again in a minute'),
  });
});
