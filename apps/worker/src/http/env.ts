import type { D1Database } from '@cloudflare/workers-types';
import type { Context } from 'hono';
import type { Caller } from './caller.ts';

export interface Bindings {
  readonly DB: D1Database;
  readonly ASSETS: { fetch(url: string, init?: RequestInit): Promise<Response> };
  readonly PARLOR_SERVICE_KEY?: string;
}

export interface Env {
  Bindings: Bindings;
  /** `caller` is set on player and room routes only. */
  Variables: { caller: Caller };
}

export type Call = Context<Env>;
