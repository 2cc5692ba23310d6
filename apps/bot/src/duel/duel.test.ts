import { expect, test } from 'vitest';
import { useStage } from '../testing/stage.ts';
import { labels } from '../testing/user.ts';

const stage = useStage();

function trio() {
  const ada = stage.user();
  return [ada, ...['Bob', 'Cy'].map((name) => stage.user({ name, guild: ada.guild }))];
}

async function balanceOf({ guild, id, name }) {
  return (await stage.parlor.player(guild, id, name).get('/v1/wallet')).body.balance;
}

test('of two who accept an open challenge at once, one duels, and the dice can be checked', async () => {
  const [ada, bob, cy] = trio();
  const challenge = await ada.type('duel', { bet: '200' });
  expect(labels(challenge)).toEqual(['Accept for $200', 'Cancel']);
  expect(await balanceOf(ada)).toBe(300);

  await Promise.all([bob, cy].map((taker) => taker.press(challenge, 'Accept for $200')));
  expect(labels(challenge.live)).toEqual(['Rematch']);
  expect(challenge.live.files).toHaveLength(1);
  const balances = await Promise.all([ada, bob, cy].map(balanceOf));
  expect(balances.toSorted()).toEqual([300, 500, 700]);
  expect((await ada.type('fair')).content).toContain('**Your last duel.** ✅');
});

test('a named player is mentioned, and alone can accept or decline', async () => {
  const [ada, bob, cy] = trio();
  const challenge = await ada.type('duel', { bet: 'half', player: bob });
  expect(challenge.content).toContain(`<@${bob.id}>`);
  expect(await cy.press(challenge, 'Accept for $250')).toMatchObject({
    private: true,
    content: 'This challenge is for another player.',
  });
  expect(labels(await bob.press(challenge, 'Decline'))).toEqual([]);
  expect(await balanceOf(ada)).toBe(500);
});

test('Rematch pressed twice stakes once, in a message of its own', async () => {
  const [ada, bob, cy] = trio();
  const fought = await bob.press(await ada.type('duel', { bet: '10' }), 'Accept for $10');
  const before = await balanceOf(bob);
  const [first, second] = await Promise.all([1, 2].map(() => bob.press(fought, 'Rematch')));
  const [rematch, refusal] = first.private ? [second, first] : [first, second];
  expect(rematch.id).not.toBe(fought.id);
  expect(labels(rematch)).toEqual(['Accept for $10', 'Decline', 'Cancel']);
  expect(refusal).toMatchObject({ private: true, content: expect.stringContaining('already') });
  expect(await balanceOf(bob)).toBe(before - 10);
  expect((await cy.press(fought, 'Rematch')).content).toContain('for the two who duelled');
});

test('a press on a challenge that has run out shows so, and the stake is back', async () => {
  const [ada, bob] = trio();
  const challenge = await ada.type('duel', { bet: '100' });
  await stage.parlor.sql(
    "UPDATE games SET wake_at = 1, state = json_set(state, '$.expiresAt', 1) WHERE room = ?",
    ada.guild,
  );
  expect(labels(await bob.press(challenge, 'Accept for $100'))).toEqual([]);
  expect([await balanceOf(ada), await balanceOf(bob)]).toEqual([500, 500]);
});

test('duels have a switch, which starts off where giving is off', async () => {
  const boss = stage.user({ manager: true });
  expect((await boss.type('parlor setup', { give: false })).content).toContain('Duel **off**');
  expect((await boss.type('duel', { bet: '1' })).content).toContain('switched off');
  await boss.type('parlor setup', { duel: true, 'max-bet': '50' });
  expect((await boss.type('duel', { bet: '51' })).private).toBe(true);
  expect((await boss.type('duel', { bet: '50' })).private).toBe(false);
});
