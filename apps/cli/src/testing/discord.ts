import { once } from 'node:events';
import { createServer } from 'node:http';
import { openDiscord, TOKEN } from '@parlor/bot/testing';
import { onTestFinished } from 'vitest';

/** The stand-in for Discord, for one test. `env` holds the settings that lead a command to it. */
export async function discordStandIn() {
  const discord = await openDiscord();
  onTestFinished(() => discord.close());
  return { ...discord, env: { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: discord.url } };
}

/** A server on loopback, for one test. `answer` gives a request's status and JSON. */
export async function jsonServer(answer) {
  const server = createServer((request, response) => {
    const [status, body] = answer(request);
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
