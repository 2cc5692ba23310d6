import type { D1Database, RateLimit } from '@cloudflare/workers-types';
import type { Context } from 'hono';
import type { Caller } from './caller.ts';

export interface Bindings {
  readonly DB: D1Database;
  readonly ASSETS: { fetch(url: string, init?: RequestInit): Promise<Response> };
  readonly PUBLIC_LIMIT: RateLimit;
  readonly PLAYER_LIMIT: RateLimit;
  /** Under `parlor serve` only. It answers whether the database's disk is full. */
  readonly LOCAL_DISK?: { fetch(url: string): Promise<Response> };
  readonly PARLOR_SERVICE_KEY?: string;
  readonly PARLOR_RATE_LIMIT?: string;
}

export interface Env {
  Bindings: Bindings;
  /** `caller` is set on player and room routes only. */
  Variables: { caller: Caller };
}

export type Call = Context<Env>;
