import { audit } from './audit.ts';
import { chanceFrom } from './chance.ts';
import { adjust, daily, gift, look, newSeason, night } from './economy.ts';
import { bet, partyShow, slowRound, soloShow, yahtzee } from './games.ts';
import { Journal } from './journal.ts';
import { Network } from './network.ts';
import { openWrapped } from './wrapper.ts';

export const SEED = process.env.SIMULATION_SEED ?? '1';

const ROOMS = 3;
const PLAYERS_PER_ROOM = 12;
const ACTORS = 8;

async function race(scene, player) {
  const acts = Array.from({ length: 4 }, () => scene.chance.pick([bet, bet, gift, daily, adjust]));
  await Promise.all([
    ...acts.map((act) => act(scene, player)),
    gift(scene, scene.anyone(), player),
  ]);
}

/** A newcomer plays, is erased while betting and being given money, and comes back. */
async function visit(scene, regular) {
  const { chance, journal, network, parlor, send } = scene;
  const visitor = parlor.player(regular.room, `visitor-${chance.below(2 ** 31)}`);
  await Promise.all([daily(scene, visitor), gift(scene, visitor), gift(scene, regular, visitor)]);
  await bet(scene, visitor, chance.oneIn(2));
  await send(visitor, 'get', '/v1/me');
  // Erasure takes the player's receipts with it, so a request that it overtakes is not safe to repeat.
  const calm = {
    ...scene,
    send: (player, method, path, body) => network.send(chance, player, method, path, body, true),
  };
  const [erased] = await Promise.all([
    send(visitor, 'delete', '/v1/me'),
    gift(calm, visitor),
    gift(scene, regular, visitor),
  ]);
  if (erased) journal.count('erasures');
  await Promise.all([daily(scene, visitor), bet(scene, visitor)]);
}

const WEIGHTS = new Map([
  [race, 12],
  [bet, 12],
  [slowRound, 10],
  [gift, 8],
  [adjust, 8],
  [look, 5],
  [daily, 4],
  [soloShow, 4],
  [visit, 2],
  [night, 2],
  [yahtzee, 2],
  [partyShow, 1],
  [newSeason, 1],
]);
const STORIES = [...WEIGHTS].flatMap(([story, weight]) => Array(weight).fill(story));

/** Plays at least this many operations, then audits the books. `removed` takes a guard out of the Worker. */
export async function simulate({ seed = SEED, operations, removed }) {
  const parlor = await openWrapped(removed);
  const journal = new Journal();
  const network = new Network(journal);
  const rooms = Array.from({ length: ROOMS }, (_, room) =>
    Array.from({ length: PLAYERS_PER_ROOM }, (_, player) =>
      parlor.player(`room-${room}`, `regular-${player}`),
    ),
  );
  // Every story is told at least once, however short the run.
  const untold = [...WEIGHTS.keys()];

  async function act(actor) {
    for (let turn = 0; network.operations < operations || untold.length > 0; turn++) {
      const chance = chanceFrom(`${seed}:${actor}:${turn}`);
      const room = chance.pick(rooms);
      const send = (...request) => network.send(chance, ...request);
      const scene = { chance, journal, network, parlor, send, anyone: () => chance.pick(room) };
      const story = chance.pick(STORIES);
      await (untold.shift() ?? story)(scene, scene.anyone());
    }
  }

  try {
    for (const [manager] of rooms)
      await manager.patch('/v1/room', { ladder: [0, 50, 100, 200, 400, 800] });
    await Promise.all(Array.from({ length: ACTORS }, (_, actor) => act(actor)));
    await audit(parlor, journal);
    const counts = Object.fromEntries(Object.entries(journal.counts).sort());
    return { operations: network.operations, counts, violations: journal.violations };
  } finally {
    await parlor.close();
  }
}
