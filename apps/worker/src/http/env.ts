import type { Context } from 'hono';
import type { Bindings } from '../bindings.ts';
import type { Action, Engine } from '../engine/engine.ts';

export interface Env {
  Bindings: Bindings;
  Variables: {
    engine: Engine;
    /** It is set on player and room routes only. */
    action: Action;
    /** Whether the answer is a Durable Object's, which has logged it and given it an id. */
    wasForwarded?: true;
  };
}

/** Only routes and their middleware see this. What they call takes an `Action` or an `Engine`. */
export type RequestContext = Context<Env>;
