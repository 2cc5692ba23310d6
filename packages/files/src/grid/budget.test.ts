import { expect, test } from 'vitest';
import { CappedReader, HEAVY_FILES, ORDINARY_FILES } from '../testing/index.ts';

test.each(Object.entries({ ...ORDINARY_FILES, ...HEAVY_FILES }))(
  'a file is read or refused, and takes nothing down: %s',
  async (_, { reader, make, outcome }) => {
    // This is a Worker's whole memory. The benchmark holds files to half of it.
    const capped = new CappedReader(128);
    try {
      expect(await capped.read(reader, make())).toMatchObject({ outcome });
    } finally {
      await capped.close();
    }
  },
);
