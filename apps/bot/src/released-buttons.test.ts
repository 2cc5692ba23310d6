// Messages from the first release are still in people's channels. Their ids are written out here as
// that release made them, so these tests must not take an id from the bot.
import { expect, test } from 'vitest';
import { useStage } from './testing/stage.ts';

const stage = useStage();

const MESSAGE_COMPONENT = 3;
const MODAL_SUBMIT = 5;
const BUTTON = 2;
const MENU = 3;

/** A member of a server, who presses ids on a message and sees the outcome through the API. */
function member(options = {}) {
  const user = stage.user(options);
  const api = stage.parlor.player(user.guild, user.id, user.name);
  const send = (type, data, message) => stage.discord.interact(user, type, data, message.live);
  return {
    ...user,
    api,
    read: async (path) => (await api.get(path)).body,
    latest: async (game) => (await api.get('/v1/wallet')).body.latest[game],
    pressId: (message, id) =>
      send(MESSAGE_COMPONENT, { component_type: BUTTON, custom_id: id }, message),
    chooseId: (message, id, value) =>
      send(MESSAGE_COMPONENT, { component_type: MENU, custom_id: id, values: [value] }, message),
    submitId(message, id, value) {
      const components = [{ type: 1, components: [{ type: 4, custom_id: 'text', value }] }];
      return send(MODAL_SUBMIT, { custom_id: id, components }, message);
    },
  };
}

test('a bowling card takes a ball, undoes it, and is saved and unsaved', async () => {
  const ada = member();
  const card = await ada.type('bowling', { sheet: '7' });
  const press = async (id) => (await ada.pressId(card, id)).content;
  expect(await press(`bowling:${ada.id}:ball:0:72`)).toContain('**9** so far');
  expect(await press(`bowling:${ada.id}:undo:0:`)).toContain('**0** so far');
  // The number is the rule set: 1 is current-frame, and 2 is no-tap.
  expect(await press(`bowling:${ada.id}:ball:1:X`)).toContain('**30** so far');
  expect(await press(`bowling:${ada.id}:ball:2:9`)).toContain('**10** so far');

  await press(`bowling:${ada.id}:save:0:X X X X X X X X X XXX`);
  expect((await ada.type('lanes stats')).content).toContain('average 300');
  await press(`bowling:${ada.id}:unsave:0:X X X X X X X X X XXX`);
  expect((await ada.type('lanes stats')).content).toContain('no saved games');
});

test('the standings turn a page, and an upload is undone', async () => {
  const boss = member({ manager: true });
  const lines = [...'ABCDEFGHIJKLM'].map((letter, index) => `Bowler ${letter},${200 - index}`);
  const csv = ['Bowler,Total', ...lines].join('\n');
  const upload = await boss.api.post('/v1/league/uploads', csv, { 'Content-Type': 'text/csv' });
  const standings = await boss.type('lanes standings');
  const secondPage = await boss.pressId(standings, 'lanes:standings:1');
  expect(secondPage.files[0].description).toContain('13. Bowler M');

  await boss.pressId(standings, `lanes:file:${upload.body.id}`);
  expect((await boss.read('/v1/league/standings')).bowlers).toEqual([]);
});

test('a casino round is bet on, rolled, settled and played again', async () => {
  const ada = member();
  const table = await ada.type('roll');
  await ada.pressId(table, `roll:${ada.id}:bet:200`);
  const id = await ada.latest('casino');
  const round = () => ada.read(`/v1/casino/rounds/${id}`);
  expect(await round()).toMatchObject({ bet: 200, status: 'open' });

  await ada.pressId(table, `roll:${ada.id}:casino:${id}:${(await round()).version}`);
  expect(await round()).toMatchObject({ casino: expect.any(Number), player: null });
  await ada.pressId(table, `roll:${ada.id}:player:${id}:${(await round()).version}`);
  expect(await round()).toMatchObject({ player: expect.any(Number), status: 'open' });
  await ada.pressId(table, `roll:${ada.id}:winner:${id}:${(await round()).version}`);
  expect((await round()).status).not.toBe('open');
  expect((await ada.pressId(table, `roll:${ada.id}:again`)).content).toContain('Place your bet');
});

test('a bet is typed into a form', async () => {
  const ada = member();
  const table = await ada.type('roll');
  expect((await ada.pressId(table, `roll:${ada.id}:type`)).title).toBe('Place a bet');
  expect((await ada.submitId(table, `roll:${ada.id}:typed`, 'half')).content).toContain(
    'bet **$250**',
  );
});

async function startYahtzee(player, options) {
  const message = await player.type('yahtzee', options);
  const id = await player.latest('yahtzee');
  const game = () => player.read(`/v1/yahtzee/games/${id}`);
  const turn = async () => (await game()).turn;
  async function scoreFirstBox() {
    const { moment, choices } = await turn();
    return player.chooseId(message, `yahtzee:${id}:score:${moment}`, choices[0].box);
  }
  return { message, id, game, turn, scoreFirstBox };
}

test('a game of Yahtzee is held, rolled, hinted, posted again, scored and reviewed', async () => {
  const ada = member();
  const { message, id, game, turn, scoreFirstBox } = await startYahtzee(ada);
  const { moment: first } = await turn();
  await ada.pressId(message, `yahtzee:${id}:hold:${first}:3`);
  expect((await turn()).held).toEqual([false, false, false, true, false]);
  await ada.pressId(message, `yahtzee:${id}:roll:${first}`);
  const { moment: second, rollsLeft } = await turn();
  expect(rollsLeft).toBe(1);

  const hint = await ada.pressId(message, `yahtzee:${id}:hint:${second}`);
  expect(hint.content).toMatch(/1\. .+: \*\*\d+\.\d\d/);
  const posted = await ada.pressId(message, `yahtzee:${id}:post:${second}`);
  expect(posted.id).not.toBe(message.id);
  expect(posted.content).toContain('roll 2 of 3');

  for (let round = 0; round < 13; round++) await scoreFirstBox();
  expect((await game()).status).toBe('over');
  expect((await ada.pressId(message, `yahtzee:${id}:review`)).content).toContain('par');
});

test('a game of Yahtzee is given up only after a question', async () => {
  const ada = member();
  const { message, id, game, turn } = await startYahtzee(ada);
  const question = await ada.pressId(message, `yahtzee:${id}:ask-leave:${(await turn()).moment}`);
  expect(JSON.stringify(question.components)).toContain('Yes, give up');
  const playedOn = await ada.pressId(message, `yahtzee:${id}:show`);
  expect(playedOn.content).toContain('roll 1 of 3');
  expect(JSON.stringify(playedOn.components)).not.toContain('Yes, give up');
  await ada.pressId(message, `yahtzee:${id}:leave`);
  expect((await game()).status).toBe('over');
});

test('a Yahtzee table is joined, left, filled and begun, and asks after one who is away', async () => {
  const ada = member();
  const bob = member({ name: 'Bob', guild: ada.guild });
  const { message, id, game, turn, scoreFirstBox } = await startYahtzee(ada, {
    opponent: 'friends',
  });
  await bob.pressId(message, `yahtzee:${id}:join`);
  expect((await game()).seats).toHaveLength(2);
  await bob.pressId(message, `yahtzee:${id}:leave`);
  expect((await game()).seats).toHaveLength(1);
  await bob.pressId(message, `yahtzee:${id}:join`);
  await ada.chooseId(message, `yahtzee:${id}:add-computer`, 'greedy');
  expect((await game()).seats).toHaveLength(3);
  expect((await ada.pressId(message, `yahtzee:${id}:begin`)).content).toContain('round 1 of 13');

  await scoreFirstBox();
  const away = await ada.pressId(message, `yahtzee:${id}:replace:${(await turn()).moment}`);
  expect(away.content).toContain('in 10 minutes');
});

async function startShow(player, options) {
  const message = await player.type('trivia', options);
  const id = await player.latest('trivia');
  return { message, id, show: () => player.read(`/v1/trivia/shows/${id}`) };
}

test('a solo show is answered, and another is begun', async () => {
  const ada = member();
  const { message, id, show } = await startShow(ada);
  for (const [index, letter] of [...'abcda'].entries()) {
    await ada.pressId(message, `trivia:${id}:answer:${index + 1}:${letter}`);
    expect((await show()).last).toMatchObject({ number: index + 1, choice: letter });
  }
  const another = await ada.pressId(message, `trivia:${id}:again:0`);
  expect(another.content).toContain('Question 1 of 5');
  expect(await ada.latest('trivia')).not.toBe(id);
});

test('a party votes, reveals, goes on and ends, and Collect still answers', async () => {
  const ada = member();
  const { message, id, show } = await startShow(ada, { mode: 'party' });
  const vote = await ada.pressId(message, `trivia:${id}:vote:1:b`);
  expect(vote).toMatchObject({ private: true, content: expect.stringContaining('**B**') });
  expect((await ada.pressId(message, `trivia:${id}:reveal:1`)).content).toMatch(/of 1 answer/);
  await ada.pressId(message, `trivia:${id}:next:2`);
  expect((await show()).question.number).toBe(2);
  await ada.pressId(message, `trivia:${id}:reveal:2`);
  await ada.pressId(message, `trivia:${id}:end:3`);
  expect((await show()).status).toBe('over');

  // A refusal does not name the wallet.
  const collected = await ada.pressId(message, `trivia:${id}:collect:0`);
  expect(collected).toMatchObject({ private: true, content: expect.stringContaining('Wallet') });
});

test('a new season is cancelled or begun', async () => {
  const boss = member({ manager: true });
  const question = await boss.type('parlor season');
  const cancelled = await boss.pressId(question, 'parlor:season:cancel');
  expect(cancelled).toMatchObject({ id: question.id, components: [] });
  expect((await boss.type('parlor setup')).content).toContain('Season 1');
  await boss.pressId(question, 'parlor:season:2');
  expect((await boss.type('parlor setup')).content).toContain('Season 2');
});

test("a player's data is kept or erased, after a question", async () => {
  const ada = member();
  await ada.type('daily');
  const copy = await ada.type('mydata');
  expect((await ada.pressId(copy, `mydata:${ada.id}:ask`)).content).toContain('cannot be undone');
  expect((await ada.pressId(copy, `mydata:${ada.id}:keep`)).content).toContain(
    'Nothing was erased',
  );
  expect((await ada.read('/v1/me')).rooms).toHaveLength(1);
  await ada.pressId(copy, `mydata:${ada.id}:erase`);
  expect((await ada.read('/v1/me')).rooms).toEqual([]);
});
