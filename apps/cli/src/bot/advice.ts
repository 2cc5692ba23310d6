// What more than one command tells an owner about their application at Discord.

export const HOW_TO_GET_A_TOKEN = `To play in Discord, the bot needs a token:
  1. Make an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy it.
  3. Put DISCORD_TOKEN=<the token> in a file named .env here, and start again.`;

export const ENDPOINT_FIELD =
  "Interactions Endpoint URL on your application's General Information page";

export const HOW_TO_USE_THE_GATEWAY = `run \`npm run deploy -- --no-bot\`, or clear ${ENDPOINT_FIELD}`;
