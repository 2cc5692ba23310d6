import type { Context } from 'hono';
import type { Bindings } from '../bindings.ts';
import type { Action, Engine } from '../engine/engine.ts';

export interface Env {
  Bindings: Bindings;
  /** `action` is set on player and room routes only. */
  Variables: { engine: Engine; action: Action };
}

/** Only routes and their middleware see this. What they call takes an `Action` or an `Engine`. */
export type RequestContext = Context<Env>;
