import { generateKeyPairSync, sign } from 'node:crypto';
import { type HttpAnswer, refusal } from './http.ts';
import { APPLICATION, BOT } from './ids.ts';
import type { Definition } from './shapes.ts';

const ENTRY_POINT = 4;
const PING = '{"type":1}';

export interface ApplicationState {
  commands: readonly Definition[];
  /** While there is one, interactions go to it and not to the gateway. */
  endpoint: string | null;
}

/** The application's key, settings and commands, as Discord keeps them. */
export function createApplication(state: ApplicationState) {
  const keys = generateKeyPairSync('ed25519');
  const publicKey = keys.publicKey
    .export({ type: 'spki', format: 'der' })
    .toString('hex')
    .slice(-64);

  function signatureHeaders(body: string, at = Date.now()) {
    const timestamp = String(Math.floor(at / 1000));
    const signature = sign(null, Buffer.from(timestamp + body), keys.privateKey);
    return {
      'Content-Type': 'application/json',
      'X-Signature-Ed25519': signature.toString('hex'),
      'X-Signature-Timestamp': timestamp,
    };
  }

  /** Discord takes an endpoint only if it answers a ping, and refuses one that is badly signed. */
  async function passesProbe(url: string): Promise<boolean> {
    if (new URL(url).hostname !== '127.0.0.1') return false;
    const ping = (signed: string) =>
      fetch(url, { method: 'POST', headers: signatureHeaders(signed), body: PING });
    try {
      const [good, bad] = [await ping(PING), await ping('another body')];
      return (await good.text()) === PING && bad.status === 401;
    } catch {
      return false;
    }
  }

  async function settings(method: string, change: { interactions_endpoint_url?: string | null }) {
    const url = change.interactions_endpoint_url;
    if (method === 'PATCH' && url !== undefined) {
      if (url && !(await passesProbe(url))) {
        return refusal(400, 50035, 'The interactions endpoint url could not be verified.');
      }
      state.endpoint = url || null;
    }
    const application = { id: APPLICATION, name: BOT.username, bot: BOT, verify_key: publicKey };
    return [
      200,
      { ...application, interactions_endpoint_url: state.endpoint },
    ] satisfies HttpAnswer;
  }

  function commands(method: string, sent: readonly Definition[]): HttpAnswer {
    if (method === 'GET') return [200, state.commands];
    const hasEntryPoint = (list: readonly Definition[]) =>
      list.some(({ type }) => type === ENTRY_POINT);
    if (hasEntryPoint(state.commands) && !hasEntryPoint(sent)) {
      return refusal(400, 50240, "You cannot remove this app's Entry Point command.");
    }
    state.commands = sent;
    return [200, sent];
  }

  return { publicKey, signatureHeaders, settings, commands };
}
