import { expect, test } from 'vitest';
import { followUpOf, useStage } from '../testing/stage.ts';

/** The Worker, with a database that can be told to fail or to hang. */
const entry = `
  import worker, { Channel as RealChannel } from './worker.js';
  export * from './worker.js';
  let trouble = '';
  const troubled = (env) => ({
    ...env,
    DB: {
      prepare: (query) => env.DB.prepare(query),
      async batch(statements) {
        while (trouble === 'hang') await scheduler.wait(50);
        if (trouble) throw new Error('D1_ERROR: ' + trouble);
        return env.DB.batch(statements);
      },
    },
  });
  export class Channel extends RealChannel {
    constructor(state, env) {
      super(state, troubled(env));
    }
  }
  export default {
    async fetch(request, env, context) {
      if (!request.url.endsWith('/trouble')) return worker.fetch(request, troubled(env), context);
      trouble = await request.text();
      return new Response();
    },
  };`;

const stage = useStage({ entry });
const setTrouble = (trouble) => stage.parlor.post('/trouble', trouble);

test('while the database hangs, each press is told so, and then they count in order', async () => {
  const ada = stage.user();
  const game = await ada.type('yahtzee');
  await setTrouble('hang');
  const presses = [];
  for (const die of [0, 1, 2, 3, 4]) presses.push(ada.press(game, die));
  const notices = await Promise.all(presses);
  await setTrouble('');
  for (const notice of notices) {
    expect(notice).toMatchObject({
      private: true,
      content: expect.stringContaining('still being'),
    });
  }
  const held = () => game.live.components[0].components.filter(({ label }) => label.includes('🔒'));
  await expect.poll(held, { timeout: 60_000 }).toHaveLength(5);
});

test('while the database fails, each press is told that it may not have counted', async () => {
  const ada = stage.user();
  const game = await ada.type('yahtzee');
  await setTrouble('Network connection lost.');
  const answers = await Promise.all([0, 1, 2].map((die) => ada.press(game, die)));
  for (const first of answers) {
    const last = first.content.includes('still being') ? await followUpOf(first) : first;
    expect(last).toMatchObject({
      private: true,
      content: expect.stringContaining('not answering'),
    });
  }
  await setTrouble('');
});

test("a day's quota that is used up is named, with when it ends", async () => {
  await setTrouble("Your account has exceeded D1's free tier daily row write limit.");
  const { content } = await stage.user().type('daily');
  await setTrouble('');
  expect(content).toContain('midnight UTC');
  expect(content).not.toMatch(/in a minute|whether this last step/);
});
