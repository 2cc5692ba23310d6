import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clubOf, signIn } from '../testing/callers.ts';
import { SERVICE_KEY, unique } from '../testing/parlor.ts';
import { useParlor } from '../testing/use-parlor.ts';
import { requestFor } from './testing/arbitrary.ts';
import { chanceFrom } from './testing/chance.ts';
import { operationsOf } from './testing/operations.ts';
import { SEED } from './testing/simulate.ts';

const parlor = useParlor();
const numRuns = Number(process.env.SIMULATION_INPUTS ?? 25);

const STARTS = {
  '/v1/casino/rounds/': [{ bet: 1 }],
  '/v1/yahtzee/games/': [{}, { open: true }],
  '/v1/trivia/shows/': [{}],
};

/** The ids of the player's own games, so that a request gets past the door. */
async function idsFor(player, path) {
  const [start, setups] = Object.entries(STARTS).find(([prefix]) => path.startsWith(prefix)) ?? [];
  if (!start) return ['1'];
  return Promise.all(
    setups.map(async (setup) => (await player.post(start.slice(0, -1), setup)).body.id),
  );
}

test('no input to any route gives a 5xx, and every error is a problem', {
  timeout: numRuns * 10_000,
}, async () => {
  console.log(`SIMULATION_SEED=${SEED} SIMULATION_INPUTS=${numRuns}`);
  const operations = await operationsOf(parlor);
  const statuses = {};

  async function probe(operation) {
    const player = parlor.player(unique('room'), unique('player'));
    const identity = {
      Authorization: `Bearer ${SERVICE_KEY}`,
      'Parlor-Player': player.id,
      'Parlor-Room': player.room,
    };
    const club = await clubOf(parlor, 'Gus');
    const asGuest = { Authorization: `Bearer ${club.members[0].token}` };
    const browser = await signIn(parlor, player, { manager: true });
    const others = [
      asGuest,
      { ...asGuest, 'Parlor-Club': club.id },
      { Authorization: `Bearer ${browser.token}` },
    ];
    const requests = requestFor(operation, await idsFor(player, operation.path), others);
    const property = fc.asyncProperty(
      requests,
      async ({ method, url, headers, payload: { type, body } }) => {
        const response = await fetch(parlor.url + url, {
          method,
          headers: { ...identity, 'Content-Type': type, ...headers },
          body: method === 'GET' || method === 'HEAD' ? undefined : body,
        });
        const [text, { status }] = [await response.text(), response];
        statuses[status] = (statuses[status] ?? 0) + 1;
        expect(status, text).toBeLessThan(500);
        if (status < 400) return;
        expect(response.headers.get('Content-Type'), text).toBe('application/problem+json');
        if (method === 'HEAD') return;
        expect(JSON.parse(text)).toMatchObject({
          status,
          code: expect.any(String),
          detail: expect.any(String),
        });
      },
    );
    await fc.assert(property, {
      numRuns,
      seed: chanceFrom(`${SEED}:${operation.name}`).below(2 ** 31),
    });
  }

  const failures = [];
  const waiting = [...operations];
  const work = async () => {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      await probe(next).catch(({ message, cause }) =>
        failures.push(`${message.slice(0, 600)}\n${cause} ${cause?.cause}`),
      );
    }
  };
  await Promise.all([work(), work(), work()]);
  console.log(JSON.stringify({ routes: operations.length, statuses }));
  expect(failures).toEqual([]);
  expect(statuses[200]).toBeGreaterThan((operations.length * numRuns) / 5);
});
