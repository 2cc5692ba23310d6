import { type Json, read, type V1 } from '../routes.ts';

type Duels = V1['duels'];

export function duelCalls({ duels }: V1) {
  return {
    startDuel: (json: Json<Duels['$post']>) => read(duels.$post({ json })),
    duel: (id: string) => read(duels[':id'].$get({ param: { id } })),
    playDuel: (id: string, json: Json<Duels[':id']['moves']['$post']>) =>
      read(duels[':id'].moves.$post({ param: { id }, json })),
    rematch: (id: string) => read(duels[':id'].rematch.$post({ param: { id }, json: {} })),
  };
}
