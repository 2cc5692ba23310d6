/** The part of JSON Schema that the API's document uses. */
export interface Schema {
  readonly $ref?: string;
  readonly allOf?: readonly Schema[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: number;
  readonly exclusiveMaximum?: number;
  readonly multipleOf?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly pattern?: string;
  readonly format?: string;
}

/** A schema with no reference or union at its top. Without a type, it stands for any value. */
export interface Variant extends Schema {
  readonly type?: string;
}

export type NamedSchemas = Readonly<Record<string, Schema>>;

function merge(first: Variant, second: Variant): Variant {
  return {
    ...first,
    ...second,
    properties: { ...first.properties, ...second.properties },
    required: [...(first.required ?? []), ...(second.required ?? [])],
  };
}

function resolve(reference: string, named: NamedSchemas): Schema {
  const schema = named[reference.replace('#/components/schemas/', '')];
  if (!schema) throw new Error(`The document does not define ${reference}.`);
  return schema;
}

/** Every shape that a schema allows, so that two ways of writing the same thing compare equal. */
export function variantsOf(schema: Schema, named: NamedSchemas): Variant[] {
  const { $ref, allOf = [], anyOf, oneOf, type, ...keywords } = schema;
  const values = 'const' in schema ? [schema.const] : schema.enum;
  const own: Variant = values ? { ...keywords, enum: values } : keywords;

  const parts = allOf.map((part) => variantsOf(part, named));
  if ($ref) parts.push(variantsOf(resolve($ref, named), named));
  const union = anyOf ?? oneOf;
  if (union) parts.push(union.flatMap((member) => variantsOf(member, named)));
  if (type) parts.push([type].flat().map((name) => ({ type: name })));

  let variants = [own];
  for (const part of parts) {
    variants = variants.flatMap((variant) => part.map((other) => merge(other, variant)));
  }
  return variants;
}
