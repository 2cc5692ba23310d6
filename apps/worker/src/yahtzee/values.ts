import type { Values, YahtzeeRules } from '@parlor/core/internal';
import { keptAssets } from '../engine/assets.ts';
import type { Engine } from '../engine/engine.ts';

const load = keptAssets(async (response) => new Float32Array(await response.arrayBuffer()));

/** The solver's table of what each state of a card is worth. */
export function valuesFor(engine: Engine, rules: YahtzeeRules): Promise<Values> {
  return load(engine, `yahtzee/${rules}.bin`);
}
