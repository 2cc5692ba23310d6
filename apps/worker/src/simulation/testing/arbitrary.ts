import fc from 'fast-check';

const often = (usual, rare, weight = 4) =>
  fc.oneof({ arbitrary: usual, weight }, { arbitrary: rare, weight: 1 });

const PLAUSIBLE = [
  'XXXXXXXXXXXX',
  '9-9-9-9-9-9-9-9-9-9-',
  'X7/',
  'all',
  'half',
  '25%',
  '1.5k',
  '7',
  'bob',
  'UTC',
];
const AWKWARD = [
  '',
  ' ',
  '__proto__',
  'constructor',
  '\0',
  '\ud800',
  '%',
  '%ff',
  "'",
  '"',
  '$.',
  '-0',
  '1e309',
  '🎳',
];
const FILES = [
  'Bowler,Sheet\nAda,XXXXXXXXXXXX\n',
  'Question,Right,Wrong,Wrong\nWhy?,a,b,c\n',
  'PK\x03\x04',
  '"',
  '[{',
];

const awkwardText = fc.oneof(
  fc.constantFrom(...AWKWARD, '9'.repeat(400), 'x'.repeat(3000)),
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'X/-0123456789 ,F|') }),
);
const awkwardNumber = fc.oneof(
  fc.constantFrom(-1, 0, 0.5, 2 ** 31, 1e15, 1e15 + 1, 2 ** 53, 1e308),
  fc.double(),
);
const anyJson = fc.oneof(awkwardText, awkwardNumber, fc.jsonValue({ maxDepth: 2 }));

function textFor({ pattern }) {
  if (pattern?.includes('{64}')) return fc.stringMatching(/^[\da-f]{64}$/);
  return often(fc.constantFrom(...PLAUSIBLE), awkwardText, 2);
}

function numberFor({ minimum = 0, maximum = 2 ** 31 }) {
  const min = Math.max(minimum, 0);
  return often(
    fc.integer({ min, max: Math.min(maximum, min + 6) }),
    fc.constantFrom(minimum, maximum),
  );
}

/** Values that mostly fit a JSON schema. With `spoiled`, any part may be something else. */
function valueFor(schema, spoiled) {
  const inner = (part) => (spoiled ? often(valueFor(part, true), anyJson) : valueFor(part, false));
  const choices = schema.oneOf ?? schema.anyOf ?? schema.allOf;
  if (choices) return fc.oneof(...choices.map(inner));
  if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  const [type] = [schema.type].flat();
  if (type === 'string') return textFor(schema);
  if (type === 'integer' || type === 'number') return numberFor(schema);
  if (type === 'boolean') return fc.boolean();
  if (type === 'array') {
    return fc.array(inner(schema.items ?? {}), {
      minLength: schema.minItems ?? 0,
      maxLength: schema.maxItems ?? 6,
    });
  }
  if (type !== 'object') return anyJson;
  const fields = Object.entries(schema.properties ?? {}).map(([name, part]) => [
    name,
    schema.required?.includes(name) ? inner(part) : often(fc.constant(undefined), inner(part), 2),
  ]);
  return fc.record(Object.fromEntries(fields));
}

const bytes = fc.oneof(
  fc.uint8Array({ maxLength: 200 }),
  fc
    .tuple(fc.constantFrom(...FILES, ...PLAUSIBLE), awkwardText)
    .map((parts) => Buffer.from(parts.join(''))),
  fc.constantFrom(...FILES, '['.repeat(5000), 'x'.repeat(20_000)).map((text) => Buffer.from(text)),
);

const form = fc
  .tuple(
    fc.constantFrom('name="sheet"', 'name="file"; filename="a.csv"', 'name=', ''),
    bytes,
    fc.nat(40),
    fc.boolean(),
  )
  .map(([field, content, cut, whole]) => {
    const head = Buffer.from(`--b\r\nContent-Disposition: form-data; ${field}\r\n\r\n`);
    const body = Buffer.concat([head, content, Buffer.from('\r\n--b--\r\n')]);
    return { type: 'multipart/form-data; boundary=b', body: whole ? body : body.subarray(0, -cut) };
  });

const TYPES = [
  'application/json',
  'application/json; charset=utf-16',
  'application/x-www-form-urlencoded',
  'application/octet-stream',
  'multipart/form-data',
  'text/plain',
  '',
];

function bodyFor(content) {
  const asJson = (value) =>
    value.map((json) => ({ type: 'application/json', body: JSON.stringify(json) }));
  const far = fc.oneof(
    asJson(anyJson),
    form,
    fc.record({ type: fc.constantFrom(...TYPES), body: bytes }),
  );
  const schema = content['application/json']?.schema;
  return schema
    ? often(asJson(fc.oneof(valueFor(schema, false), valueFor(schema, true))), far, 3)
    : far;
}

const encoded = (value) =>
  encodeURIComponent(
    String(typeof value === 'object' ? JSON.stringify(value) : value).toWellFormed(),
  );
const badlyEncoded = fc.constantFrom('%', '%ff', '%00', '%2F', '%ed%a0%80', 'a&a=1&a=2');
const inUrl = (value) => often(value.map(encoded), fc.oneof(anyJson.map(encoded), badlyEncoded));

const HEADERS = [
  'Authorization',
  'Parlor-Player',
  'Parlor-Room',
  'Parlor-Name',
  'Parlor-Club',
  'Parlor-Message',
  'Idempotency-Key',
  'Accept',
  'Origin',
];
const headerText = fc.oneof(
  fc.string(),
  fc.constantFrom('', '%', '%00', 'é', '__proto__', 'Bearer x', 'x'.repeat(300)),
);

/**
 * Requests for one operation. `ids` are real values for the parameter in its path, and `others` the
 * headers of callers who do not hold the service key.
 */
export function requestFor({ method, path, parameters, content }, ids, others) {
  const query = parameters
    .filter((parameter) => parameter.in === 'query')
    .map(({ name, schema, required }) => {
      const [given, missing] = [
        inUrl(valueFor(schema, false)).map((value) => `${name}=${value}`),
        fc.constant(''),
      ];
      return often(given, missing, required ? 9 : 1);
    });
  return fc.record({
    method: often(
      fc.constant(method),
      fc.constantFrom('GET', 'HEAD', 'OPTIONS', 'PUT', 'DELETE', 'PROPFIND'),
      14,
    ),
    url: fc
      .tuple(inUrl(fc.constantFrom(...ids)), ...query)
      .map(
        ([id, ...pairs]) =>
          `${path.replace(/\{\w+\}/g, () => id)}?${pairs.filter(Boolean).join('&')}`,
      ),
    headers: often(
      often(fc.constant({}), fc.constantFrom(...others), 2),
      fc.dictionary(fc.constantFrom(...HEADERS), headerText, { maxKeys: 2 }),
    ),
    payload: bodyFor(content),
  });
}
