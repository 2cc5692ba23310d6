import type { ExecutionContext } from '@cloudflare/workers-types';
import {
  type APIInteraction,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { COMMANDS } from '../commands.ts';
import { type Press, readInteraction, type Typed } from '../discord/interaction.ts';
import { deferralOf } from '../discord/respond.ts';
import { within } from '../discord/sleep.ts';
import { type Bindings, INTERACTIONS_PATH, RECEIVED_AT } from './bindings.ts';
import { isFromDiscord } from './signature.ts';

// This runs within a plain request's 10 ms of CPU, so it only checks an interaction and passes it
// on to its channel's Durable Object.

/** A press carries its whole message, which is still far smaller than this. */
const LARGEST_BODY = 256 * 1024;
/** The object defers by itself well before this, unless it is stuck behind other work. */
const DEFER_FOR_OBJECT_AFTER_MS = 2200;

const UNREACHED =
  'Parlor could not be reached on Cloudflare. That may or may not have counted, but never twice. ' +
  'If this goes on, its free allowance may be used up until midnight UTC.';

function problem(status: 400 | 401 | 413, code: string, detail: string): Response {
  const headers = { 'Content-Type': 'application/problem+json' };
  return Response.json({ type: 'about:blank', status, code, detail }, { status, headers });
}

function usualDeferral(interaction: Typed | Press): Response {
  const command =
    interaction.kind === 'press' ? undefined : COMMANDS.byName.get(interaction.command);
  return Response.json(deferralOf(interaction, command?.usualAudience));
}

function unreached(interaction: Typed | Press, error: unknown): Response {
  console.error(`A channel's object failed: ${error instanceof Error ? error.message : error}`);
  if (interaction.kind === 'suggestions') return usualDeferral(interaction);
  const type = InteractionResponseType.ChannelMessageWithSource;
  return Response.json({ type, data: { content: UNREACHED, flags: MessageFlags.Ephemeral } });
}

function passOn(
  interaction: Typed | Press,
  request: { url: string; body: Uint8Array<ArrayBuffer> },
  { CHANNELS }: Bindings,
  context: Pick<ExecutionContext, 'waitUntil'>,
): Promise<Response> {
  const answer = CHANNELS.get(CHANNELS.idFromName(interaction.channel))
    .fetch(request.url, {
      method: 'POST',
      headers: { [RECEIVED_AT]: String(Date.now()) },
      body: request.body,
    })
    .catch((error) => unreached(interaction, error));
  context.waitUntil(answer);
  return within(DEFER_FOR_OBJECT_AFTER_MS, answer, () => usualDeferral(interaction));
}

/** Gives nothing for a body that is not an interaction of a kind that Parlor uses. */
function parse(body: Uint8Array): Typed | Press | 'ping' | undefined {
  try {
    const raw: APIInteraction = JSON.parse(new TextDecoder().decode(body));
    return raw.type === InteractionType.Ping ? 'ping' : readInteraction(raw);
  } catch {
    return undefined;
  }
}

export const endpoint = new Hono<{ Bindings: Bindings }>().post(
  INTERACTIONS_PATH,
  bodyLimit({
    maxSize: LARGEST_BODY,
    onError: () => problem(413, 'too-big', 'That is too big to be an interaction.'),
  }),
  async (c) => {
    const body = new Uint8Array(await c.req.arrayBuffer());
    const publicKey = c.env.DISCORD_PUBLIC_KEY?.trim() ?? '';
    if (!(await isFromDiscord(c.req.raw.headers, body, publicKey))) {
      return problem(401, 'unauthorized', 'This needs a recent signature from Discord.');
    }

    const interaction = parse(body);
    if (interaction === 'ping') return c.json({ type: InteractionResponseType.Pong });
    if (!interaction) return problem(400, 'bad-request', 'Parlor has no use for that interaction.');
    return passOn(interaction, { url: c.req.url, body }, c.env, c.executionCtx);
  },
);
