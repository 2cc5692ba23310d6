import type { Bindings } from './env.ts';
import { Problem } from './problem.ts';

/** A static asset under private/, which the Worker reads and never serves by its path. */
export function privateAsset({ ASSETS }: Bindings, path: string): Promise<Response> {
  return ASSETS.fetch(`https://assets.invalid/private/${path}`);
}

/** Loads each asset once for the life of the isolate. It keeps values, as a promise cannot outlive its request. */
export function keptAssets<Value>(
  read: (response: Response) => Promise<Value>,
): (env: Bindings, path: string) => Promise<Value> {
  const kept = new Map<string, Value>();
  return async (env, path) => {
    const known = kept.get(path);
    if (known) return known;
    const response = await privateAsset(env, path);
    if (!response.ok)
      throw new Problem(
        'unavailable',
        'Part of Parlor could not be loaded. Try again in a moment.',
      );
    const value = await read(response);
    kept.set(path, value);
    return value;
  };
}
