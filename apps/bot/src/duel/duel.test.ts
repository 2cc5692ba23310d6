import { expect, test } from 'vitest';
import { followUpOf, useStage } from '../testing/stage.ts';
import { labels } from '../testing/user.ts';

const stage = useStage();

function server() {
  const ada = stage.user({ name: 'Ada', manager: true });
  const [bob, cy] = ['Bob', 'Cy'].map((name) => stage.user({ name, guild: ada.guild }));
  return { ada, bob, cy };
}

const refusal = (words) => ({ private: true, content: expect.stringContaining(words) });
const makeOverdue = ({ guild }) =>
  stage.parlor.sql('UPDATE games SET wake_at = 1 WHERE room = ? AND wake_at IS NOT NULL', guild);

async function balances({ guild }) {
  const query = 'SELECT balance FROM wallets WHERE room = ? ORDER BY balance';
  return (await stage.parlor.sql(query, guild)).map(({ balance }) => balance);
}

test('a challenge pings its player alone, and can be accepted after a restart', async () => {
  const { ada, bob, cy } = server();
  await ada.type('parlor setup', { 'private-solo': true });
  const challenge = await ada.type('duel', { bet: '200', player: bob });
  expect([challenge.private, labels(challenge)]).toEqual([
    false,
    ['Accept', 'Decline', 'Cancel', 'Open in browser'],
  ]);
  expect(challenge.content).toMatch(/\*\*\$200\*\* each.*<t:\d+:R>.*`[0-9a-f]{64}`/s);
  const { followUps } = challenge.exchange;
  await expect.poll(() => [challenge, ...followUps].flatMap((m) => m.pinged)).toEqual([bob.id]);

  await stage.restart();
  expect(await cy.press(challenge, 'Accept')).toMatchObject(refusal('for another player'));
  expect(await ada.press(challenge, 'Accept')).toMatchObject(refusal('your own challenge'));
  expect(await bob.press(challenge, 'Cancel')).toMatchObject(refusal('Only the challenger'));
  const result = await bob.press(challenge, 'Accept');
  expect([result.id, labels(result)]).toEqual([challenge.id, ['Rematch']]);
  expect(result.files[0].description).toContain('takes the $400 pot');
  expect(challenge.content + result.content).not.toMatch(/\$[357]00/);
  expect(await balances(ada)).toEqual([300, 700]);
  expect(await bob.press(challenge, 'Accept')).toMatchObject(refusal('counted once'));
  expect((await bob.type('fair')).content).toContain('**Your last duel.** ✅');
});

test('a duel needs a server, another person, and a bet that the wallet holds', async () => {
  const { ada, bob } = server();
  const tried = (options, user = ada) => user.type('duel', { bet: '1', ...options });
  expect(await tried({}, stage.user({ guild: null }))).toMatchObject(refusal('in a server'));
  expect(await tried({ player: ada })).toMatchObject(refusal('yourself'));
  expect(await tried({ player: { ...bob, bot: true } })).toMatchObject(refusal('Bots'));
  expect(await tried({ bet: '501' })).toMatchObject(refusal('$500'));
  expect((await ada.type('parlor setup', { duel: false })).content).toContain('Duel **off**');
  expect(await tried({})).toMatchObject(refusal('switched off'));
});

test('of two who take an open challenge at once, one duels and the other is told', async () => {
  const { ada, bob, cy } = server();
  const challenge = await ada.type('duel', { bet: '100' });
  expect([labels(challenge), challenge.pinged]).toEqual([
    ['Accept', 'Cancel', 'Open in browser'],
    [],
  ]);
  const answers = await Promise.all([bob, cy].map((user) => user.press(challenge, 'Accept')));
  expect(answers.filter((answer) => answer.private)).toMatchObject([refusal('accepted first')]);
  expect(await balances(ada)).toEqual(expect.arrayContaining([400, 600]));
  expect(labels(challenge.live)).toEqual(['Rematch']);
});

test.each([
  ['Bob declined the duel.', 'bob', 'Decline'],
  ['Ada cancelled the duel.', 'ada', 'Cancel'],
])('%s The stake goes back', async (words, who, label) => {
  const users = server();
  const challenge = await users.ada.type('duel', { bet: '100', player: users.bob });
  const ended = await users[who].press(challenge, label);
  expect(ended.content).toContain(`${words} The $100 stake went back to Ada.`);
  expect([labels(ended), await balances(users.ada)]).toEqual([[], [500, 500]]);
});

async function endAsManager({ id, guild }, challenge) {
  const [, , game] = challenge.components[0].components[0].custom_id.split(':');
  await stage.parlor.player(guild, id).post(`/v1/room/games/${game}/end`);
}

async function startSeason(manager) {
  await manager.press(await manager.type('parlor season'), 'Start the new season');
}

test.each([
  ['Nobody accepted the duel in time. The $100 stake went back', makeOverdue],
  ['manager ended the duel. The $100 stake went back', endAsManager],
  ['the duel is void. The $100 stake went with', startSeason],
])('a late press makes the message say: %s', async (words, end) => {
  const { ada, bob } = server();
  const challenge = await ada.type('duel', { bet: '100' });
  await end(ada, challenge);
  const ended = await bob.press(challenge, 'Accept');
  expect([ended.id, labels(ended)]).toEqual([challenge.id, []]);
  expect(ended.content).toContain(words);
});

test('three taps on Rematch by the two players make one challenge', async () => {
  const { ada, bob, cy } = server();
  const result = await bob.press(await ada.type('duel', { bet: '100' }), 'Accept');
  expect(await cy.press(result, 'Rematch')).toMatchObject(refusal('for the two who duelled'));

  const tappers = [ada, ada, bob];
  const taps = await Promise.all(tappers.map((user) => user.press(result, 'Rematch')));
  expect(taps.filter((tap) => tap.private)).toMatchObject([refusal('already'), refusal('already')]);
  // Any of them may arrive first.
  const first = taps.findIndex((tap) => !tap.private);
  const challenged = tappers[first] === ada ? bob : ada;
  const again = await followUpOf(taps[first]);
  expect([again.private, again.pinged]).toEqual([false, [challenged.id]]);
  expect(result.live).toMatchObject({
    content: result.content,
    files: result.files,
    components: [],
  });
  const games = await stage.parlor.sql('SELECT id FROM games WHERE room = ?', ada.guild);
  expect(games).toHaveLength(2);
  expect(labels(await challenged.press(again, 'Accept'))).toEqual(['Rematch']);
});

test('a challenge says by itself that it ran out, and no result is overwritten', async () => {
  const { ada, bob } = server();
  const result = await bob.press(await ada.type('duel', { bet: '100' }), 'Accept');
  const again = await followUpOf(await bob.press(result, 'Rematch'));
  expect(again.pinged).toEqual([ada.id]);
  await stage.noted(ada);
  await makeOverdue(ada);
  await stage.parlor.sql('UPDATE posts SET due_at = ? WHERE channel = ?', Date.now(), ada.guild);

  // A party whose time is up sets the channel's alarm, which then finds the challenge due too.
  await stage.partyWithTimeLeft(ada, 0);
  await expect
    .poll(() => again.live.content)
    .toContain('answer in time. The $100 stake went back to Bob');
  expect(labels(again.live)).toEqual([]);
  expect(result.live).toMatchObject({ content: result.content, files: result.files });
});

test('a challenge that is noted only after its result leaves the result as it is', async () => {
  const { ada, bob } = server();
  const challenge = await ada.type('duel', { bet: '100' });
  await stage.noted(ada);
  const [post] = await stage.parlor.sql('SELECT * FROM posts WHERE channel = ?', ada.guild);
  const result = await bob.press(challenge, 'Accept');
  await stage.noted(ada, 0);

  const late = {
    channel: post.channel,
    message: JSON.parse(post.message),
    version: 1,
    dueAt: null,
  };
  await stage.parlor.player(ada.guild, ada.id).put(`/v1/room/games/${post.game}/post`, late);
  // A party whose time is up has the bot look at the channel's posts.
  const party = await stage.partyWithTimeLeft(bob, 0);
  await expect.poll(() => labels(party.live)).toContain('Next question');
  await stage.noted(ada, 0);
  expect(result.live.components).toEqual(result.components);
});

test('a name stays text', async () => {
  const eve = stage.user({ name: '@everyone **x** <@1>' });
  const bob = stage.user({ guild: eve.guild });
  const challenge = await eve.type('duel', { bet: '1' });
  const result = await bob.press(challenge, 'Accept');
  expect(challenge.content + result.content).not.toMatch(/@everyone|\*\*x|<@1>/);
});
