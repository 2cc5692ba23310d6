import { hash } from 'node:crypto';
import { DEFAULT_SETTINGS } from '@parlor/core/internal';
import { SERVICE_KEY, UNBALANCED } from '../../testing/parlor.ts';
import { lineOf, SECRET_SHAPED } from './journal.ts';

async function rowsOf(parlor, table, columns = '*', order = 'id') {
  const rows = [];
  for (;;) {
    const page = await parlor.sql(
      `SELECT ${columns} FROM ${table} ORDER BY ${order} LIMIT 5000 OFFSET ?`,
      rows.length,
    );
    if (page.length === 0) return rows;
    rows.push(...page);
  }
}

function groupBy(items, keyOf) {
  const groups = new Map(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item)).push(item);
  return groups;
}

/** The scheduled job answers nobody, so the players ask what became of the games that they left. */
async function askAfterGames(journal) {
  for (const [id, { owner, path, settled, party = [] }] of journal.games) {
    for (const player of party) journal.prized(player, (await player.get(`${path}/${id}`)).body);
    if (settled || path.includes('yahtzee')) continue;
    const answer = await owner.get(`${path}/${id}`);
    journal.saw(answer);
    if (answer.status === 200 && answer.body.mode !== 'party') journal.settled(answer.body);
  }
}

function checkBalances(journal, { wallets, ledger, seasons }) {
  for (const [id, entries] of groupBy(ledger, ({ wallet }) => wallet)) {
    let sum = 0;
    for (const [at, { number, amount, balance, reason }] of entries.entries()) {
      sum += amount;
      journal.check(balance >= 0, 'negative', `${id} held ${balance} after entry ${number}`);
      journal.check(
        balance === sum && number === at + 1,
        'balances',
        `entry ${number} of ${id} does not follow`,
      );
      const due = { opening: DEFAULT_SETTINGS.openingBalance, 'season-end': 0 }[reason] ?? balance;
      journal.check(balance === due, 'balances', `${reason} left ${id} with ${balance}`);
    }
    const count = (wanted) => entries.filter(({ reason }) => reason === wanted).length;
    journal.check(
      count('opening') <= seasons.get(wallets.get(id).room),
      'ledger',
      `${id} opened too often`,
    );
    journal.check(count('daily') <= journal.days, 'ledger', `${id} took too many dailies`);
  }
}

/** Every acknowledged entry is in the ledger once, with the balance that its answer gave, and nothing else is. */
function checkLedger(journal, { wallets, ledger }) {
  const asked = ledger.filter(({ reason }) => reason !== 'opening' && reason !== 'season-end');
  const stored = groupBy(asked, (entry) =>
    lineOf({ ...wallets.get(entry.wallet), ...entry, other: wallets.get(entry.other)?.player }),
  );
  const exactFirst = journal.entries.toSorted(
    (a, b) => (a.balance === undefined) - (b.balance === undefined),
  );
  for (const { line, balance } of exactFirst) {
    const alike = stored.get(line) ?? [];
    const at = alike.findIndex((entry) => balance === undefined || entry.balance === balance);
    journal.check(at >= 0, 'ledger', `acknowledged but not stored: ${line}, leaving ${balance}`);
    if (at >= 0) alike.splice(at, 1);
  }
  for (const [line, left] of stored)
    journal.check(left.length === 0, 'ledger', `stored but not acknowledged: ${line}`);
}

function checkMoves(journal, { wallets, games }) {
  for (const id of games.keys())
    journal.check(journal.games.has(id), 'moves', `nobody was told of game ${id}`);
  for (const [id, { versions }] of journal.games) {
    const { version, status } = games.get(id) ?? {};
    const unbroken = versions.toSorted((a, b) => a - b).every((each, at) => each === at + 1);
    const swept = status === 'over' && version === versions.length + 1;
    if (swept) journal.count('games ended by the job');
    const whole = unbroken && (swept || version === versions.length);
    journal.check(
      whole,
      'moves',
      `${id} is at version ${version}, but its answers gave ${versions}`,
    );
  }
  const walletOf = new Map(
    [...wallets.values()].map(({ id, room, player }) => [`${room} ${player}`, id]),
  );
  for (const { game, number, player, choice } of journal.ballots) {
    const marked = JSON.parse(games.get(game)?.marked ?? '[]')[number - 1];
    const counted = !marked || marked[walletOf.get(`${player.room} ${player.id}`)] === choice;
    journal.check(
      counted,
      'moves',
      `the answer of ${player.id} to question ${number} of ${game} was not counted`,
    );
  }
}

function checkSecrets(journal, { wallets, games }, logs) {
  const secrets = new Set();
  for (const { id, secret } of [...wallets.values(), ...games.values()].filter(
    ({ secret }) => secret,
  )) {
    journal.check(!secrets.has(secret), 'secrets', `the secret of ${id} serves twice`);
    journal.check(!journal.shown.has(secret), 'secrets', `the secret of ${id} was shown early`);
    const commitment = journal.games.get(id)?.commitment;
    journal.check(
      !commitment || commitment === hash('sha256', secret),
      'secrets',
      `the secret of ${id} changed`,
    );
    secrets.add(secret);
  }
  journal.check(logs.length > 0, 'logs', 'nothing was logged');
  for (const line of logs) {
    const leaks = line.includes(SERVICE_KEY) || line.match(SECRET_SHAPED);
    journal.check(!leaks && /^\{.*"requestId":.*\}$/.test(line), 'logs', line);
  }
  Object.assign(journal.counts, { secrets: secrets.size, 'log lines': logs.length });
}

/** Compares the database with the journal, and adds what is wrong to the journal's violations. */
export async function audit(parlor, journal) {
  await askAfterGames(journal);
  const byId = (rows) => new Map(rows.map((row) => [row.id, row]));
  const gameColumns =
    "id, version, status, state ->> '$.seeds.secret' AS secret, state ->> '$.marked' AS marked";
  const books = {
    wallets: byId(await rowsOf(parlor, 'wallets', "*, states ->> '$.dice.secret' AS secret")),
    games: byId(await rowsOf(parlor, 'games', gameColumns)),
    ledger: await rowsOf(parlor, 'ledger', '*', 'wallet, number'),
    seasons: new Map((await rowsOf(parlor, 'rooms')).map(({ id, season }) => [id, season])),
  };
  for (const { id } of await parlor.sql(UNBALANCED))
    journal.check(false, 'balances', `${id} is not its ledger's sum`);
  checkBalances(journal, books);
  checkLedger(journal, books);
  checkMoves(journal, books);
  checkSecrets(journal, books, parlor.logs);
  Object.assign(journal.counts, {
    wallets: books.wallets.size,
    'ledger entries': books.ledger.length,
  });
}
