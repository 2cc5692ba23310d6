import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice, TextField } from '../page/controls.tsx';
import type { Caller } from './call.ts';
import { type Route, SCHEMES, type Scheme, schemesOf } from './openapi.ts';
import type { Carried } from './use-carried.ts';

type CallerForm = [caller: Caller, fields: JSX.Element];

function withToken(scheme: Scheme, { token, club, setToken, setClub }: Carried): CallerForm {
  const isGuest = scheme === 'guestToken';
  const caller = { scheme, bearer: token, headers: { 'Parlor-Club': isGuest ? club : '' } };
  const fields = (
    <>
      <TextField
        label="Token"
        hint={isGuest ? "Empty: this browser's guest" : 'From /v1/sign-ins/redeem'}
        required={!isGuest}
        text={token}
        type={setToken}
      />
      {isGuest && (
        <TextField label="Parlor-Club" hint="Empty: the lobby" text={club} type={setClub} />
      )}
    </>
  );
  return [caller, fields];
}

function useServiceKey(): CallerForm {
  const [key, setKey] = useState('');
  const [player, setPlayer] = useState('');
  const [room, setRoom] = useState('');
  const headers = { 'Parlor-Player': player, 'Parlor-Room': room };
  const fields = (
    <>
      <TextField label="Service key" secret required text={key} type={setKey} />
      <TextField label="Parlor-Player" text={player} type={setPlayer} />
      <TextField label="Parlor-Room" text={room} type={setRoom} />
    </>
  );
  return [{ scheme: 'serviceKey', bearer: key, headers }, fields];
}

/** Who is to make a call, and the fields that say so. A public route has neither. */
export function useCaller(route: Route, carried: Carried): CallerForm | [] {
  const schemes = schemesOf(route);
  const [scheme, setScheme] = useState(schemes.at(0));
  const asService = useServiceKey();
  if (!scheme) return [];

  const [caller, fields] = scheme === 'serviceKey' ? asService : withToken(scheme, carried);
  const options = schemes.map((name) => [name, SCHEMES[name]] as const);
  const form = (
    <>
      {options.length > 1 && (
        <Choice label="Call it with" value={scheme} options={options} choose={setScheme} />
      )}
      {fields}
    </>
  );
  return [caller, form];
}
