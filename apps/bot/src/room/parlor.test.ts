import { expect, test } from 'vitest';
import { useStage } from '../testing/stage.ts';
import { labels } from '../testing/user.ts';

const stage = useStage();

function server() {
  const manager = stage.user({ name: 'Boss', manager: true });
  return [manager, stage.user({ guild: manager.guild })];
}

test('every /parlor command is refused without Manage Server', async () => {
  const [, member] = server();
  const { options } = stage.discord.state.commands.find(({ name }) => name === 'parlor');
  const lines = options.flatMap(({ name, type, options }) =>
    type === 2 ? options.map((part) => `${name} ${part.name}`) : [name],
  );
  expect(lines).toContain('pack add');
  for (const line of lines) {
    expect(await member.type(`parlor ${line}`)).toMatchObject({
      private: true,
      content: expect.stringContaining('Manage Server'),
    });
  }
});

test.each([
  [{}, '**166,666.7%** for the player on a $100 bet'],
  [{ tie: 'push' }, 'Neither side'],
  [{ tie: 'house' }, '**16.7%** for the house'],
  [{ 'tie-times': 3 }, '**50%** for the player'],
  [{ tie: 'push', 'tie-amount': '1k' }, 'in one way'],
  [{ daily: '1.000' }, 'thousands or cents'],
])('/parlor setup %j says %s', async (options, words) => {
  expect((await server()[0].type('parlor setup', options)).content).toContain(words);
});

test("a server's largest bet, switches and private solo games apply", async () => {
  const [manager, member] = server();
  await manager.type('parlor setup', { 'max-bet': '200', yahtzee: false, 'private-solo': true });
  const table = await member.type('roll');
  expect([table.private, labels(table)]).toEqual([true, ['$100', '$200', 'Other…']]);
  expect((await member.press(table, '$100')).id).toBe(table.id);
  expect((await member.type('yahtzee')).content).toContain('switched off');
  expect((await member.type('trivia', { mode: 'party' })).private).toBe(false);
});

test('grants reach the ledger and the export, and a confirmed season voids an open round', async () => {
  const [manager, member] = server();
  await manager.type('parlor grant', { player: member, amount: '1.5k', reason: '=prize' });
  expect(
    (await manager.type('parlor take', { player: member, amount: 'half', reason: 'oops' })).content,
  ).toContain('now has **$1,000**');
  expect((await member.type('wallet')).content).toMatch(
    /−\$1,000` Taken by Boss: oops.*\+\$1,500` Granted by Boss/s,
  );
  const { files } = await manager.type('parlor export');
  expect(files[1].bytes.toString()).toMatch(
    new RegExp(`^\ufeffWallet.*'${member.id},Ada,2,[^,]+,grant,1500,2000,'=prize`, 's'),
  );

  const round = await member.press(await member.type('roll'), '$100');
  const question = await manager.type('parlor season');
  expect((await member.press(question, 'Start the new season')).content).toContain('Manage Server');
  await Promise.all([
    manager.press(question, 'Start the new season'),
    manager.press(question, 'Start the new season'),
  ]);
  expect((await manager.type('parlor setup')).content).toContain('Season 2');
  expect((await member.press(round, 'My die')).private).toBe(true);
  expect((await member.type('roll')).content).toContain('Place your bet. Wallet: **$500**');
});

test("a manager ends a member's game, after a question", async () => {
  const [manager, member] = server();
  expect((await manager.type('parlor end')).content).toContain('No game is under way');
  await member.type('duel', { bet: '200' });
  expect((await manager.type('parlor end', { name: 'zed' })).content).toContain('No such game');
  const question = await manager.pick(await manager.type('parlor end'), 'Duel: Ada');
  expect((await manager.press(question, 'End it')).content).toBe('The duel has ended.');
  expect((await member.type('wallet')).content).toContain('Duel stake returned');
});
