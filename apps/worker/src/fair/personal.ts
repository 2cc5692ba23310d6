import { commitmentOf } from '@parlor/core/internal';
import type { PersonalData } from '../engine/personal-data.ts';
import { NEXT_DICE } from './seeds.ts';

export const diceData: PersonalData = {
  tables: [],
  fields: async () => (wallet) => {
    const dice = NEXT_DICE.of(wallet);
    return {
      nextCommitment: dice ? commitmentOf(dice.secret) : null,
      nextSeed: dice?.nextSeed ?? null,
    };
  },
};
