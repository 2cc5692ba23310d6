import { cp, rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { app } from '../src/app.ts';
import { describeApi } from '../src/http/openapi.ts';

await rm('dist', { recursive: true, force: true });
await build({
  entryPoints: { worker: 'src/worker.ts' },
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  target: 'es2023',
  conditions: ['workerd', 'worker'],
  minify: true,
  logLevel: 'warning',
});
await cp('migrations', 'dist/migrations', {
  recursive: true,
  filter: (path) => !path.includes('meta'),
});
await cp('node_modules/@parlor/core/generated', 'dist/assets/private/yahtzee', { recursive: true });
await cp('node_modules/@parlor/questions/dist', 'dist/assets/private/trivia', { recursive: true });
await writeFile('dist/assets/private/openapi.json', JSON.stringify(describeApi(app)));
