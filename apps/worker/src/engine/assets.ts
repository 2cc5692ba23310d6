import type { Engine } from './engine.ts';
import { Problem } from './problem.ts';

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
    const response = await engine.asset(path);
    if (!response.ok) {
      throw new Problem(
        'unavailable',
        'Part of Parlor could not be loaded. Try again in a moment.',
      );
    }
    const value = await read(response);
    kept.set(path, value);
    return value;
  };
}
