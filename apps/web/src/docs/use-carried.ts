import { useState } from 'preact/hooks';
import type { Outcome } from './call.ts';
import type { Route } from './openapi.ts';

/** What one call hands on to the next. */
export interface Carried {
  /** The token that was last issued or typed. */
  readonly token: string;
  setToken(token: string): void;
  /** The last id that was given for this route's kind of thing, such as a casino round. */
  idFor(route: Route): string | undefined;
  learn(route: Route, outcome: Outcome): void;
}

const collectionOf = ({ path }: Route): string => path.replace(/\/{id}.*/, '');

export function useCarried(): Carried {
  const [token, setToken] = useState('');
  const [ids, setIds] = useState(new Map<string, string>());

  function learn(route: Route, { token: issued, id, isErased }: Outcome): void {
    if (issued) setToken(issued);
    if (id) setIds((known) => new Map(known).set(collectionOf(route), id));
    if (isErased) setToken('');
  }

  return { token, setToken, idFor: (route) => ids.get(collectionOf(route)), learn };
}
