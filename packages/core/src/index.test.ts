import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as core from './index.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

/** The name of each export, types among them, and the file that declares it. */
const EXPORTS = [...read('./index.ts').matchAll(/\{([^}]*)\} from '(.*)'/g)].flatMap(
  ([, names, file]) =>
    names
      .match(/\w+/g)
      .filter((word) => word !== 'type')
      .map((name) => [name, file]),
);

/** The code after `@example`, in the comment above a declaration. */
function exampleOf(name, file) {
  const source = read(file);
  const declaredAt = source.search(new RegExp(`(?<=\\*/\\n)export \\w+ ${name}\\b`));
  if (declaredAt < 0) return undefined;
  const comment = source.slice(source.lastIndexOf('/**', declaredAt), declaredAt);
  return comment.replace(/^ \*\/?/gm, '').split('@example')[1];
}

test.each(EXPORTS)('%s has an example that uses it', (name, file) => {
  expect(exampleOf(name, file)).toMatch(new RegExp(`\\b${name}\\b`));
});

test.each(Object.keys(core))("%s's example prints what its comments say", (name) => {
  const example = exampleOf(name, new Map(EXPORTS).get(name));
  const promised = [...example.matchAll(/; \/\/ (.*)/g)].map(([, json]) => JSON.parse(json));
  const printed = [];
  const scope = { ...core, console: { log: (value) => printed.push(value) } };
  new Function(...Object.keys(scope), example)(...Object.values(scope));
  expect(printed).not.toEqual([]);
  expect(printed).toEqual(promised);
});
