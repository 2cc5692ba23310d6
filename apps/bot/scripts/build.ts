import { cp, rm } from 'node:fs/promises';
import { build } from 'esbuild';

// dist/ is the whole Worker: the API's build, with a worker.js that also answers Discord.
await rm('dist', { recursive: true, force: true });
await cp('node_modules/@parlor/worker/dist', 'dist', { recursive: true });
await cp('node_modules/@parlor/pictures/generated/fonts', 'dist/assets/private/fonts', {
  recursive: true,
});
await cp('node_modules/@resvg/resvg-wasm/index_bg.wasm', 'dist/resvg.wasm');
await build({
  entryPoints: ['src/cloudflare/worker.ts'],
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  target: 'es2023',
  conditions: ['workerd', 'worker'],
  external: ['./resvg.wasm'],
  minify: true,
  logLevel: 'warning',
});

// A thread needs a file of its own to run. The rest of the gateway bot is bundled into the parlor
// command.
await build({
  entryPoints: ['src/gateway/png-thread.ts'],
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  external: ['@resvg/resvg-js'],
  logLevel: 'warning',
});
