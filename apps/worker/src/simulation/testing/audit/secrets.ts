import { hash } from 'node:crypto';
import { SERVICE_KEY } from '../../../testing/parlor.ts';
import { SECRET_SHAPED } from '../journal.ts';

export function checkSecrets(journal, { wallets, games }, logs) {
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
