import { dirname, join } from 'node:path';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';

/** Puts a module in the place of each whose path ends in one of these keys. */
function replacing(modules) {
  return {
    name: 'replace-modules',
    setup(bundler) {
      const unused = new Set(Object.keys(modules));
      bundler.onLoad({ filter: /\.[jt]s$/ }, ({ path, suffix }) => {
        const name = Object.keys(modules).find((ending) => path.endsWith(ending));
        if (!name || suffix === '?original') return undefined;
        unused.delete(name);
        return { contents: modules[name], resolveDir: dirname(path) };
      });
      bundler.onEnd(() => ({
        errors: [...unused].map((name) => ({ text: `The Worker no longer imports ${name}.` })),
      }));
    },
  };
}

async function compile(modules) {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, '../../../worker.ts')],
    bundle: true,
    write: false,
    format: 'iife',
    globalName: 'bundle',
    target: 'es2023',
    conditions: ['workerd', 'worker'],
    plugins: Object.keys(modules).length > 0 ? [replacing(modules)] : [],
  });
  const code = `${outputFiles[0].text}\nreturn bundle.default;`;
  return compileFunction(code, ['crypto'], { filename: 'worker.js' });
}

const compiled = new Map();

/**
 * The Worker from its source, with no state from an earlier run. It sees `crypto` in place of the
 * global one.
 */
export async function loadWorker(crypto, modules) {
  const key = JSON.stringify(modules);
  if (!compiled.has(key)) compiled.set(key, await compile(modules));
  return compiled.get(key)(crypto);
}
