import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { useStage } from '../testing/stage.ts';
import { labels } from '../testing/user.ts';

const stage = useStage();

const revealed = ({ live }) =>
  expect.poll(() => labels(live), { timeout: 90_000 }).toEqual(['Next question', 'End show']);

test("a party is revealed after a restart, when its interaction's token has expired", async () => {
  const host = stage.user();
  const party = await stage.partyWithTimeLeft(host, 8000);
  await stage.noted(host);
  stage.discord.expireTokens();
  await stage.restart();
  await revealed(party);
  expect(party.live.files).toHaveLength(1);
  await stage.noted(host, 0);
});

test('where the bot is no member, the token of before the restart changes the message', async () => {
  const host = stage.user({ install: 'user' });
  const party = await stage.partyWithTimeLeft(host, 8000);
  await stage.noted(host);
  // The bot's own token reaches a message only in its channel.
  party.live.channel_id = 'out of reach';
  await stage.restart();
  await revealed(party);
});

test('a reveal by hand leaves nothing to change later', async () => {
  const host = stage.user();
  const party = await host.type('trivia', { mode: 'party' });
  await stage.noted(host);
  await host.press(party, 'Reveal');
  await stage.noted(host, 0);
});

test('votes count by when Discord received them, and the reveal waits for them', async () => {
  const host = stage.user();
  const party = await stage.partyWithTimeLeft(host, 3000);
  await stage.noted(host);
  await sleep(party.deadline + 1000 - Date.now());

  // Counting all of these takes longer than the half second that is left before the reveal.
  const voter = (lag) => stage.user({ guild: host.guild, lag });
  const lagFor = (pressedAt) => Date.now() - pressedAt;
  const late = voter(lagFor(party.deadline + 500)).press(party, 'B');
  const votes = Array.from({ length: 150 }, () =>
    voter(lagFor(party.deadline - 2000)).press(party, 'A'),
  );
  const answers = (await Promise.all(votes)).map(({ content }) => content);
  expect(new Set(answers)).toEqual(new Set(['Your answer is in: **A**.']));
  expect((await late).content).toContain('Time is up');
  await revealed(party);
  expect(party.live.content).toContain('of 150 answers');
});

test('a message that has been deleted is given up on', async () => {
  const host = stage.user();
  const party = await stage.partyWithTimeLeft(host, 3000);
  await stage.noted(host);
  party.live.channel_id = 'deleted';
  stage.discord.expireTokens();
  await stage.noted(host, 0);
});
