import { type Json, read, type V1 } from '../routes.ts';

type Shows = V1['trivia']['shows'];

export function triviaCalls({ trivia: { shows } }: V1) {
  return {
    startShow: (json: Json<Shows['$post']>) => read(shows.$post({ json })),
    show: (id: string) => read(shows[':id'].$get({ param: { id } })),
    playShow: (id: string, json: Json<Shows[':id']['moves']['$post']>) =>
      read(shows[':id'].moves.$post({ param: { id }, json })),
  };
}
