import { cp, rm } from 'node:fs/promises';
import { build } from 'esbuild';

// A thread needs a file of its own to run. The rest of the bot is bundled into the parlor command.
await rm('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/pictures/png-thread.ts'],
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  external: ['@resvg/resvg-js'],
  logLevel: 'warning',
});
await cp('node_modules/@parlor/pictures/generated/fonts', 'dist/fonts', { recursive: true });
