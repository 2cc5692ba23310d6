/** The settings under which these calls are let in. */
export const KEYED = { PARLOR_SERVICE_KEY: 'a-key-for-tests', PARLOR_RATE_LIMIT: 'off' };

async function call(url, player, body) {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: {
      Authorization: `Bearer ${KEYED.PARLOR_SERVICE_KEY}`,
      'Parlor-Player': player,
      'Parlor-Room': 'room',
      'Content-Type': 'application/json',
    },
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

export const bet = (url, player) =>
  call(`${url}/v1/casino/rounds`, player, { bet: 100, play: true });

export const balanceOf = async (url, player) =>
  (await call(`${url}/v1/wallet`, player)).body.balance;
