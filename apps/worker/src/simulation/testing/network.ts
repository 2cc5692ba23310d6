import { LASTING, withFaults } from './wrapper.ts';

const RESENDS = 5;

const mayResend = ({ status, body }) => status === 503 || body?.code === 'busy';

/** Now and then, one or two faults that the Worker's own retries should outlast. */
export function transientFaults(chance) {
  if (!chance.oneIn(6)) return [];
  const spared = chance.oneIn(3) ? 1 + chance.below(3) : 0;
  const faults = Array.from({ length: 1 + chance.below(2) }, () =>
    chance.pick(['read', 'before', 'after']),
  );
  return [...Array(spared).fill('spare'), ...faults];
}

/** Carries operations to the Worker as a bad network and a careful client would. */
export class Network {
  operations = 0;
  unfinished = new Set();
  /** While this promise is there, no operation begins. */
  pause = undefined;

  constructor(journal) {
    this.journal = journal;
  }

  /** Holds new operations back, and does the work once those under way are over. */
  async whileIdle(work) {
    this.pause = Promise.all(this.unfinished).then(work);
    await this.pause;
    this.pause = undefined;
  }

  /**
   * Resolves to the answer's body if the operation was acknowledged. `calm` sends it once, with no
   * faults.
   */
  async send(chance, player, method, path, body, calm = false) {
    while (this.pause) await this.pause;
    const operation = this.operate(chance, player, method, path, body, calm);
    this.unfinished.add(operation);
    const acknowledged = await operation;
    this.unfinished.delete(operation);
    return acknowledged;
  }

  async operate(chance, player, method, path, body, calm) {
    const key = `key-${++this.operations}`;
    const { journal } = this;
    const request = async (faults, keyed = true) => {
      const headers = { ...withFaults(faults), ...(keyed && { 'Idempotency-Key': key }) };
      const answer = await (method === 'get'
        ? player.get(path, headers)
        : player[method](path, body, headers));
      const excused =
        answer.status === 503 &&
        faults.length >= LASTING.length &&
        answer.headers.has('Retry-After');
      journal.check(
        answer.status < 500 || excused,
        'answers',
        `${method} ${path} gave ${answer.status}`,
      );
      journal.count('requests');
      journal.saw(answer);
      return answer;
    };

    const answers = calm ? [await request([])] : await this.deliver(chance, method, request);
    for (let resent = 0; resent < RESENDS && mayResend(answers.at(-1)); resent++)
      answers.push(await request([]));

    const [first, ...repeats] = answers.filter(({ status }) => status === 200);
    const same = repeats.every(({ text }) => text === first.text);
    journal.check(same, 'repeats', `${method} ${path} got two different answers under ${key}`);
    journal.count(first ? 'acknowledged' : `refused: ${answers.at(-1).body?.code}`);
    return first?.body;
  }

  async deliver(chance, method, request) {
    const { journal } = this;
    const faults = transientFaults(chance);
    const luck = method === 'get' ? 999 : chance.below(1000);
    if (luck < 50) {
      journal.count('sent twice at once');
      return Promise.all([request(faults), request([])]);
    }
    if (luck < 100) {
      journal.count('answers lost');
      const [lost, again] = [await request(faults), await request([])];
      journal.check(
        lost.status !== 200 || again.status === 200,
        'repeats',
        `a repeat was refused: ${again.text}`,
      );
      return [lost, again];
    }
    if (luck < 105) {
      journal.count('outages');
      return [await request([chance.pick(['before', 'after']), ...LASTING])];
    }
    return [await request(faults, luck < 700)];
  }
}
