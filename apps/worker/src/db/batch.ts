import { fillPlaceholders, type Query } from 'drizzle-orm';
import type { BatchItem, BatchResponse } from 'drizzle-orm/batch';
import type { Database } from './database.ts';

interface Prepared {
  getQuery(): Query;
  mapResult(result: unknown, isFromBatch: boolean): unknown;
}

/** A SELECT, as Drizzle builds it or as `builtOnce` fills it in. */
export type Read = BatchItem<'sqlite'> & { prepare(): Prepared };

/** Makes all of the reads in one round trip, and gives the rows of each. */
export async function readAll<const Reads extends readonly Read[]>(
  { $client }: Database,
  reads: Reads,
): Promise<BatchResponse<Reads>> {
  const prepared = reads.map((read) => read.prepare());
  const queries = prepared.map((read) => read.getQuery());
  const results = await $client.batch(
    queries.map(({ sql, params }) => $client.prepare(sql).bind(...params)),
  );
  // TypeScript cannot follow a tuple through `map`.
  return prepared.map((read, at) => read.mapResult(results[at], true)) as BatchResponse<Reads>;
}

/**
 * A read that most moves make. Building a query costs more than sending it, so this one is built
 * once, with placeholders, and after that only filled in.
 */
export function builtOnce<Select extends Read>(
  build: (db: Database) => Select,
): (db: Database, values: Record<string, unknown>) => Pick<Select, '_'> & { prepare(): Prepared } {
  let built: { select: Select; prepared: Prepared } | undefined;
  return (db, values) => {
    if (!built) {
      const select = build(db);
      built = { select, prepared: select.prepare() };
    }
    const { select, prepared } = built;
    const { sql, params } = prepared.getQuery();
    const filled: Prepared = {
      getQuery: () => ({ sql, params: fillPlaceholders(params, values) }),
      mapResult: (result, isFromBatch) => prepared.mapResult(result, isFromBatch),
    };
    return { _: select._, prepare: () => filled };
  };
}
