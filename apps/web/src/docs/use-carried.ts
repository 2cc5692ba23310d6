import { useState } from 'preact/hooks';
import type { Call, Outcome } from './call.ts';
import type { Route } from './openapi.ts';

/** What one call hands on to the next. */
export interface Carried {
  /** The token that was last issued or typed. */
  readonly token: string;
  /** The id of the club that was last made, joined or typed. */
  readonly club: string;
  setToken(token: string): void;
  setClub(club: string): void;
  /** The last id that was given for this route's kind of thing, such as a casino round. */
  idFor(route: Route): string | undefined;
  learn(call: Call, outcome: Outcome): void;
}

const WAYS_INTO_A_CLUB = ['/v1/clubs', '/v1/clubs/join'];

const collectionOf = ({ path }: Route): string => path.replace(/\/{id}.*/, '');

export function useCarried(): Carried {
  const [token, setToken] = useState('');
  const [club, setClub] = useState('');
  const [ids, setIds] = useState(new Map<string, string>());

  function changePlayer(newToken: string): void {
    setToken(newToken);
    setClub('');
  }

  function learn({ route, caller }: Call, { token: issued, id, isErased }: Outcome): void {
    if (issued) changePlayer(issued);
    if (isErased && caller?.scheme !== 'serviceKey') changePlayer('');
    if (!id) return;
    if (WAYS_INTO_A_CLUB.includes(route.path)) setClub(id);
    setIds((known) => new Map(known).set(collectionOf(route), id));
  }

  return { token, club, setToken, setClub, idFor: (route) => ids.get(collectionOf(route)), learn };
}
