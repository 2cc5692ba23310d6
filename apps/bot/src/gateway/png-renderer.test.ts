import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PngRenderer } from './png-renderer.ts';

test('a picture that cannot be drawn does not stop the next', async () => {
  const renderer = new PngRenderer(join(import.meta.dirname, '../../dist'));
  const good = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"/>';
  const results = await Promise.allSettled(
    [good, '<broken', good].map((svg) => renderer.draw(svg)),
  );
  await renderer.close();
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
});
