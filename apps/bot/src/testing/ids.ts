export const TOKEN = 'a-token-for-tests';
export const APPLICATION = '900000000000000001';
export const BOT = { id: APPLICATION, username: 'Parlor', discriminator: '0', bot: true };

let sequence = 0n;

/** An id as Discord makes them, which holds the time. */
export const snowflake = (at = Date.now()): string =>
  String(((BigInt(at) - 1420070400000n) << 22n) + (sequence++ % 4000000n));
