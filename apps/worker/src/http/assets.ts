import type { Bindings } from './env.ts';
import { Problem } from './problem.ts';

/** A static asset under private/, which the Worker reads and never serves. */
export async function privateAsset({ ASSETS }: Bindings, path: string): Promise<Response> {
  const response = await ASSETS.fetch(`https://assets.invalid/private/${path}`);
  if (response.ok) return response;
  throw new Problem('unavailable', 'Part of Parlor could not be loaded. Try again in a moment.');
}

/** Loads each asset once for the life of the isolate. It keeps values, as a promise cannot outlive its request. */
export function keptAssets<Value>(
  read: (response: Response) => Promise<Value>,
): (env: Bindings, path: string) => Promise<Value> {
  const kept = new Map<string, Value>();
  return async (env, path) => {
    const value = kept.get(path) ?? (await read(await privateAsset(env, path)));
    kept.set(path, value);
    return value;
  };
}
