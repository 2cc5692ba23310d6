import type { REST } from '@discordjs/rest';
import type { Payload } from './payload.ts';

// All that differs between the gateway and the Worker. Each of them hands these to the Dispatcher.

/** Three device pixels for each of a phone's 320. */
export const PNG_SIZE = { mode: 'width', value: 960 } as const;

/** Behind this many pictures, another cannot count on being drawn in time for a first answer. */
export const LONG_QUEUE = 4;

export interface Renderer {
  readonly isBusy: boolean;
  draw(svg: string): Promise<Uint8Array>;
}

export interface ApiAccess {
  readonly apiUrl: string;
  readonly serviceKey: string;
  readonly fetch?: typeof fetch | undefined;
}

export interface Platform {
  readonly access: ApiAccess;
  readonly renderer: Renderer;
  /** Discord's API, with the bot's token if there is one. */
  rest(): REST;
  /** Has `Posts.changeDue` called at this time, unless it is to be called sooner. */
  wakeBy(time: number): Promise<void>;
}

/** The way by which one interaction gets its first answer, for which Discord waits 3 s. */
export interface Acknowledger {
  /** When the interaction arrived, in milliseconds since 1970. */
  readonly receivedAt: number;
  /** Whether so many are arriving that any reply which is not ready at once should be deferred. */
  readonly isRush?: boolean;
  /** Whether a file that went with the answer now might make it late. */
  isUploadSlow(): boolean;
  send(answer: Payload): Promise<void>;
}
