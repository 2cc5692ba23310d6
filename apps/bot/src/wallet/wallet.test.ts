import { expect, test } from 'vitest';
import { useStage } from '../testing/stage.ts';

const stage = useStage();

test('the leaderboard tells of a tie, and of an empty wallet', async () => {
  const ada = stage.user();
  const [bob, cy] = ['Bob', 'Cy'].map((name) => stage.user({ guild: ada.guild, name }));
  await cy.type('give', { player: ada, amount: 'half' });
  await cy.type('give', { player: bob, amount: 'all' });
  expect((await cy.type('leaderboard')).content).toMatch(
    /and 1 other lead with \*\*\$750\*\*\. Your wallet is empty/,
  );
});

test('/give moves money, and /leaderboard shows it with your own rank', async () => {
  const ada = stage.user();
  const bob = stage.user({ name: 'Bob', guild: ada.guild });
  expect((await ada.type('give', { player: bob, amount: '25%' })).content).toBe(
    '🎁 **Ada** gave **$125** to **Bob**.',
  );
  for (const player of [ada, { ...bob, id: '5', bot: true }]) {
    expect((await ada.type('give', { player, amount: '1' })).private).toBe(true);
  }
  expect((await ada.type('leaderboard')).content).toBe(
    '🏆 **Bob** leads with **$625**. You are number **2**.',
  );
  expect((await ada.type('leaderboard', { game: 'yahtzee' })).content).toContain('Nobody');
});

test('/fair shows the commitment, takes a seed for one game, and checks that game', async () => {
  const ada = stage.user();
  const [commitment] = /[\da-f]{64}/.exec((await ada.type('fair', { seed: 'my words' })).content);
  await ada.type('roll', { bet: '1' });
  const check = await ada.type('fair');
  expect(check.private).toBe(true);
  expect(check.content).toMatch(
    new RegExp(`Add words.*✅.*2 dice on record.*commitment ${commitment}.*seed +my words`, 's'),
  );
  expect(check.content).toMatch(/dice +[1-6], [1-6]\n.*Compare the commitment and the dice/s);
  expect(check.content).not.toMatch(/Fair|promised/);
});

test('/mydata exports, and erases only after a confirmation', async () => {
  const ada = stage.user();
  await ada.type('daily');
  const copy = await ada.type('mydata');
  expect(JSON.parse(copy.files[0].bytes).rooms).toMatchObject([{ name: 'Ada', balance: 1000 }]);
  const question = await ada.press(copy, 'Erase my data');
  expect((await ada.type('wallet')).content).toContain('$1,000');
  await ada.press(question, 'Yes, erase it all');
  expect(JSON.parse((await ada.type('mydata')).files[0].bytes).rooms).toEqual([]);
});

test('/help names every command', async () => {
  const { content } = await stage.user().type('help');
  for (const { name } of stage.discord.state.commands) {
    if (name !== 'help') expect(content).toContain(`/${name}`);
  }
});
