import type { Values, YahtzeeRules } from '@parlor/core/internal';
import { keptAssets } from '../http/assets.ts';
import type { Call } from '../http/env.ts';

const load = keptAssets(async (response) => new Float32Array(await response.arrayBuffer()));

export function valuesFor(c: Call, rules: YahtzeeRules): Promise<Values> {
  return load(c.env, `yahtzee/${rules}.bin`);
}
