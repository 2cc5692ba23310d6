import { type Json, read, type V1 } from './routes.ts';

export function signInCalls({ 'sign-ins': signIns, guests, caller }: V1) {
  return {
    caller: () => read(caller.$get()),
    makeSignIn: (json: Json<V1['sign-ins']['$post']>) => read(signIns.$post({ json })),
    previewCode: (code: string) => read(signIns.preview.$post({ json: { code } })),
    redeemCode: (code: string, key: string) =>
      read(signIns.redeem.$post({ json: { code }, header: { 'idempotency-key': key } })),
    endSignIns: () => read(signIns.$delete()),
    signOut: () => read(signIns.current.$delete()),
    makeGuestLink: (json: Json<V1['guests']['links']['$post']>) =>
      read(guests.links.$post({ json })),
    endGuestLinks: () => read(guests.links.$delete()),
  };
}
