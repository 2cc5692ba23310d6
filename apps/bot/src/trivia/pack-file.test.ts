import { expect, test } from 'vitest';
import { useStage } from '../testing/stage.ts';
import { labels } from '../testing/user.ts';

const stage = useStage();
const UNCLEAR = 'Prompt,Yes,No1,No2,Topic\n**Capital** of France?,Paris,Rome,Oslo,Places\n';

const add = (user, text) =>
  user.type('parlor pack add', { name: 'Pub', file: stage.discord.attach('pub.csv', text) });

test('an unclear pack is previewed in private, and added only on Save', async () => {
  const host = stage.user({ manager: true });
  let review = await host.pick(await add(host, UNCLEAR), 'Yes, as');
  review = await host.pick(review, 'No1, No2 and Topic are all the choices');
  expect([review.content, labels(review)]).toEqual([
    expect.stringContaining('not one of the choices'),
    ['Cancel'],
  ]);

  review = await host.pick(await host.pick(review, 'Which columns hold'), 'No1 and No2 are wrong');
  expect(review.private).toBe(true);
  expect(review.content).toContain('\\*\\*Capital\\*\\* of France? ✅ Paris ❌ Rome ❌ Oslo');
  expect((await host.type('parlor pack list')).content).toContain('no packs');
  expect((await stage.user({ guild: host.guild }).press(review, 'Save')).content).toContain(
    'Manage Server',
  );

  const added = await host.press(review, 'Save');
  expect(added).toMatchObject({
    private: true,
    content: expect.stringContaining('Added **Pub**: 1 question'),
  });
  expect(added.exchange.followUps).toEqual([]);
});

test('a clear pack is added at once, and its columns can be corrected', async () => {
  const host = stage.user({ manager: true });
  const added = await add(
    host,
    'Question,Answer,Wrong 1,Wrong 2,Extra\nPins in a rack?,Ten,Nine,Six,Twelve\n',
  );
  expect(added).toMatchObject({
    private: true,
    content: expect.stringContaining('Extra → Not used'),
  });
  const review = await host.pick(
    await host.pick(await host.press(added, 'Correct the columns'), 'Extra'),
    'Wrong',
  );
  expect(review.content).toMatch(/Would replace.*❌ Twelve/s);
  expect((await host.press(review, 'Save')).content).toContain('Replaced **Pub**');
});
