import pLimit, { type LimitFunction } from 'p-limit';
import type { Press } from './interaction.ts';
import { sleep } from './sleep.ts';

/** More at once would only queue at the database, and use up each call's time there. */
const VOTES_AT_ONCE = 25;
/** A crowd's votes arrive in bursts, so the last one is the one that nothing follows for this long. */
const QUIET_MS = 500;

interface Crowd {
  readonly limit: LimitFunction;
  /** Each vote that is being counted, and when it was pressed. */
  readonly votes: Map<Promise<unknown>, number>;
}

/** The order in which presses are dealt with. */
export class Turns {
  /** The last work under way on each message. */
  private readonly last = new Map<string, Promise<unknown>>();
  /** The channels in which votes are being counted. */
  private readonly crowds = new Map<string, Crowd>();

  /** Work that changes a message waits for the work before it, or an old edit could land last. */
  async inOrder(message: string, work: () => Promise<void>): Promise<void> {
    const turn = (this.last.get(message) ?? Promise.resolve()).then(work);
    const ended = turn.catch(() => undefined);
    this.last.set(message, ended);
    await ended;
    if (this.last.get(message) === ended) this.last.delete(message);
    await turn;
  }

  /** Counts a vote, beside others. */
  async count<Value>({ channel, at }: Press, work: () => Promise<Value>): Promise<Value> {
    const crowd = this.crowds.get(channel) ?? { limit: pLimit(VOTES_AT_ONCE), votes: new Map() };
    this.crowds.set(channel, crowd);
    const vote = crowd.limit(work);
    crowd.votes.set(vote, at);
    try {
      return await vote;
    } finally {
      crowd.votes.delete(vote);
      if (crowd.votes.size === 0) this.crowds.delete(channel);
    }
  }

  /** Waits until every vote that was pressed in a channel by some time has been counted. */
  async afterVotes(channel: string, pressedBy: number): Promise<void> {
    for (;;) {
      const votes = [...(this.crowds.get(channel)?.votes ?? [])];
      const earlier = votes.filter(([, at]) => at <= pressedBy).map(([vote]) => vote);
      if (earlier.length === 0) return;
      await Promise.allSettled(earlier);
      await sleep(QUIET_MS);
    }
  }
}
