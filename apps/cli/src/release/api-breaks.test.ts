import { expect, test } from 'vitest';
import { findApiBreaks } from './api-breaks.ts';

const object = (properties, required = Object.keys(properties)) => ({
  type: 'object',
  properties,
  required,
});
const word = (...values) => ({ type: 'string', enum: values });
const json = (schema) => ({ content: { 'application/json': { schema } } });

/** A small API, and the parts of it that the tests change. */
function makeApi() {
  const roll = object(
    {
      move: word('roll'),
      bet: { type: 'number', minimum: 1, maximum: 9 },
      seed: { type: 'string' },
    },
    ['move', 'bet'],
  );
  const moves = [roll, object({ move: word('leave') })];
  const round = object({
    balance: { type: 'integer' },
    status: word('open', 'over'),
    winner: { type: ['string', 'null'] },
    dice: { type: 'array', items: { type: 'integer' } },
  });
  const route = {
    security: [{ serviceKey: [] }, { guestToken: [] }],
    parameters: [{ name: 'rules', in: 'query', schema: word('house', 'official') }],
    requestBody: json({ oneOf: moves }),
    responses: { 200: json({ $ref: '#/components/schemas/Round' }) },
  };
  const paths = { '/rounds': { post: route } };
  const document = { paths, components: { schemas: { Round: round } } };
  return { document, paths, route, moves, roll, round };
}

function breaksAfter(change) {
  const api = makeApi();
  change(api);
  return findApiBreaks(makeApi().document, api.document);
}

const set = Object.assign;

test.each([
  ['the route is lost', ({ paths }) => delete paths['/rounds']],
  ['a caller with guestToken is shut out', ({ route }) => route.security.pop()],
  ['a caller with serviceKey is shut out', ({ route }) => set(route.security[0], { second: [] })],
  ['query rules is lost', ({ route }) => route.parameters.pop()],
  ['query rules is now required', ({ route }) => set(route.parameters[0], { required: true })],
  [
    'query rules has lost the value "official"',
    ({ route }) => route.parameters[0].schema.enum.pop(),
  ],
  ['body is now required', ({ route }) => set(route.requestBody, { required: true })],
  ['body as application/json is lost', ({ route }) => set(route.requestBody, { content: {} })],
  ['body.move has lost the value "leave"', ({ moves }) => moves.pop()],
  ['body.seed is lost', ({ roll }) => delete roll.properties.seed],
  ['body.seed is now required', ({ roll }) => roll.required.push('seed')],
  ['body.bet is no longer number', ({ roll }) => set(roll.properties.bet, { type: 'integer' })],
  ['body.bet has a tighter minimum', ({ roll }) => set(roll.properties.bet, { minimum: 2 })],
  ['body.bet has a tighter maximum', ({ roll }) => set(roll.properties.bet, { maximum: 8 })],
  ['body.seed has a tighter maxLength', ({ roll }) => set(roll.properties.seed, { maxLength: 9 })],
  ['body.seed has a tighter pattern', ({ roll }) => set(roll.properties.seed, { pattern: '^a' })],
  ['body.seed has a tighter enum', ({ roll }) => set(roll.properties.seed, { enum: ['a'] })],
  ['200 is lost', ({ route }) => delete route.responses[200]],
  ['200.balance is lost', ({ round }) => delete round.properties.balance],
  ['200.dice is now optional', ({ round }) => round.required.pop()],
  ['200.status has lost the value "over"', ({ round }) => round.properties.status.enum.pop()],
  [
    '200.balance can now be null',
    ({ round }) => set(round.properties.balance, { type: ['integer', 'null'] }),
  ],
  [
    '200.dice[] can now be number',
    ({ round }) => set(round.properties.dice.items, { type: 'number' }),
  ],
])('it is a break when %s', (found, change) => {
  expect(breaksAfter(change)).toContain(`POST /rounds: ${found}`);
});

test('an open route cannot come to ask for a key', () => {
  const open = makeApi();
  open.route.security = [];
  expect(findApiBreaks(open.document, makeApi().document)).toEqual([
    'POST /rounds: a caller with no credentials is shut out',
  ]);
});

test.each([
  ['a new route', ({ paths, route }) => set(paths, { '/duels': { post: route } })],
  ['a route that opens to all', ({ route }) => set(route, { security: [] })],
  ['a new move', ({ moves }) => moves.unshift(object({ move: word('hold') }))],
  ['an optional request field', ({ roll }) => set(roll.properties, { note: { type: 'string' } })],
  ['a request field made optional', ({ roll }) => roll.required.pop()],
  ['a looser bound', ({ roll }) => set(roll.properties.bet, { minimum: 0, maximum: undefined })],
  ['a new status', ({ round }) => round.properties.status.enum.push('void')],
  [
    'a response that is never null',
    ({ round }) => set(round.properties.winner, { type: 'string' }),
  ],
  [
    'a response that is extended',
    ({ route, round }) =>
      set(route.responses, {
        200: json({ allOf: [round, object({ season: { type: 'integer' } })] }),
      }),
  ],
])('%s is no break', (_, change) => {
  expect(breaksAfter(change)).toEqual([]);
});
