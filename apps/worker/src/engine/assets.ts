import type { Engine } from './engine.ts';
import { HandOver } from './hand-over.ts';
import { Problem } from './problem.ts';

export async function assetOrThrow(engine: Engine, path: string): Promise<Response> {
  const response = await engine.asset(path);
  if (response.ok) return response;
  throw new Problem('unavailable', 'Part of Parlor could not be loaded. Try again in a moment.');
}

/**
 * Loads each asset once for the life of the isolate. It keeps values, as a promise cannot outlive
 * its request.
 */
export function keptAssets<Value>(
  read: (response: Response) => Promise<Value>,
): (engine: Engine, path: string) => Promise<Value> {
  const kept = new Map<string, Value>();
  return async (engine, path) => {
    const known = kept.get(path);
    if (known) return known;
    const value = await read(await assetOrThrow(engine, path));
    kept.set(path, value);
    // Loading it has left this request too little CPU to go on. The next one finds it here.
    if (engine.canHandOver) throw new HandOver();
    return value;
  };
}
