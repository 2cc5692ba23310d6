import { type Json, read, type V1 } from '../routes.ts';

type Rounds = V1['casino']['rounds'];

export function casinoCalls({ casino: { rounds } }: V1) {
  return {
    startRound: (json: Json<Rounds['$post']>) => read(rounds.$post({ json })),
    round: (id: string) => read(rounds[':id'].$get({ param: { id } })),
    playRound: (id: string, json: Json<Rounds[':id']['moves']['$post']>) =>
      read(rounds[':id'].moves.$post({ param: { id }, json })),
  };
}
