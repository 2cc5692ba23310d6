#!/usr/bin/env node
import { program } from 'commander';
import { description, version } from '../../../package.json';

program.name('parlor').description(description).version(version);

program
  .command('serve')
  .description('serve the API on this machine, and run the bot too if DISCORD_TOKEN is set')
  .action(async () => (await import('./serve/serve.ts')).serve());

program
  .command('bot')
  .description('run the Discord bot alone, against the API at PARLOR_API_URL')
  .action(async () => (await import('./bot/run.ts')).runBot());

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
