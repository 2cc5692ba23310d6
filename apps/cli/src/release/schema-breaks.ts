import { type NamedSchemas, type Schema, type Variant, variantsOf } from './schema.ts';

/** A request may come to accept more, and a response may come to promise more. */
export interface Comparison {
  readonly direction: 'request' | 'response';
  readonly releasedSchemas: NamedSchemas;
  readonly currentSchemas: NamedSchemas;
}

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;
/** Nothing here can tell whether one of these is looser than another, so any new one counts. */
const OTHER_BOUNDS = ['pattern', 'format', 'multipleOf'] as const;

const ANY_VALUE: Schema = {};

/** Whether every value of the inner type is one of the outer type. */
function includesType(outer: Variant, inner: Variant): boolean {
  if (outer.type === undefined || outer.type === inner.type) return true;
  return outer.type === 'number' && inner.type === 'integer';
}

function findTightenedBounds(released: Variant, current: Variant): string[] {
  const raised = LOWER_BOUNDS.filter(
    (bound) => (current[bound] ?? -Infinity) > (released[bound] ?? -Infinity),
  );
  const lowered = UPPER_BOUNDS.filter(
    (bound) => (current[bound] ?? Infinity) < (released[bound] ?? Infinity),
  );
  const changed = OTHER_BOUNDS.filter(
    (bound) => current[bound] !== undefined && current[bound] !== released[bound],
  );
  const tightened: string[] = [...raised, ...lowered, ...changed];
  if (current.enum && !released.enum) tightened.push('enum');
  if (current.additionalProperties === false && released.additionalProperties !== false) {
    tightened.push('additionalProperties');
  }
  return tightened;
}

function findFieldBreaks(
  released: Variant,
  current: Variant,
  place: string,
  comparison: Comparison,
): string[] {
  const breaks: string[] = [];
  const wasRequired = released.required ?? [];
  const isRequired = current.required ?? [];
  for (const [name, before] of Object.entries(released.properties ?? {})) {
    const field = `${place}.${name}`;
    const after = current.properties?.[name];
    if (!after) {
      breaks.push(`${field} is lost`);
      continue;
    }
    const becameOptional = wasRequired.includes(name) && !isRequired.includes(name);
    if (comparison.direction === 'response' && becameOptional) {
      breaks.push(`${field} is now optional`);
    }
    breaks.push(...findSchemaBreaks(before, after, field, comparison));
  }
  if (comparison.direction === 'request') {
    const added = isRequired.filter((name) => !wasRequired.includes(name));
    breaks.push(...added.map((name) => `${place}.${name} is now required`));
  }
  return breaks;
}

function findVariantBreaks(
  released: Variant,
  current: Variant,
  place: string,
  comparison: Comparison,
): string[] {
  if (released.type === 'null') return [];
  const breaks = findFieldBreaks(released, current, place, comparison);
  for (const value of released.enum ?? []) {
    // Null is compared as a type, even where an enum lists it.
    if (value === null || !current.enum || current.enum.includes(value)) continue;
    breaks.push(`${place} has lost the value ${JSON.stringify(value)}`);
  }
  if (comparison.direction === 'request') {
    const bounds = findTightenedBounds(released, current);
    breaks.push(...bounds.map((bound) => `${place} has a tighter ${bound}`));
  }
  if (released.type === 'array') {
    const before = released.items ?? ANY_VALUE;
    const after = current.items ?? ANY_VALUE;
    breaks.push(...findSchemaBreaks(before, after, `${place}[]`, comparison));
  }
  if (typeof released.additionalProperties === 'object') {
    const before = released.additionalProperties;
    const after = current.additionalProperties;
    const values = typeof after === 'object' ? after : ANY_VALUE;
    breaks.push(...findSchemaBreaks(before, values, `${place}.*`, comparison));
  }
  return breaks;
}

/** The members of a union have no names, so each is compared with the one that is most like it. */
function fewest(attempts: readonly string[][]): string[] | undefined {
  return attempts.toSorted((a, b) => a.length - b.length)[0];
}

/** The ways in which the current schema would fail a program written for the released one. */
export function findSchemaBreaks(
  released: Schema,
  current: Schema,
  place: string,
  comparison: Comparison,
): string[] {
  const isRequest = comparison.direction === 'request';
  const releasedVariants = variantsOf(released, comparison.releasedSchemas);
  const currentVariants = variantsOf(current, comparison.currentSchemas);
  const compare = (before: Variant, after: Variant): string[][] => {
    const fits = isRequest ? includesType(after, before) : includesType(before, after);
    return fits ? [findVariantBreaks(before, after, place, comparison)] : [];
  };

  const breaks: string[] = [];
  for (const before of releasedVariants) {
    // A response that is never null any more harms nobody.
    if (!isRequest && before.type === 'null') continue;
    const found = fewest(currentVariants.flatMap((after) => compare(before, after)));
    breaks.push(...(found ?? [`${place} is no longer ${before.type ?? 'anything'}`]));
  }
  if (!isRequest) {
    for (const after of currentVariants) {
      const found = fewest(releasedVariants.flatMap((before) => compare(before, after)));
      breaks.push(...(found ?? [`${place} can now be ${after.type ?? 'anything'}`]));
    }
  }
  return [...new Set(breaks)];
}
