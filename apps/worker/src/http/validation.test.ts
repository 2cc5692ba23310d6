import { expect, test } from 'vitest';
import { useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();

test.each([
  ['post', '/v1/room/seasons', {}, 'season is missing.'],
  ['post', '/v1/room/seasons', { season: 'two' }, 'season is not valid: it must be a number.'],
  ['post', '/v1/room/seasons', { season: 1.5 }, 'season is not valid: it must be a whole number.'],
  ['patch', '/v1/room', { paidShows: 5000 }, 'paidShows is not valid: it must be at most 1,000.'],
  ['patch', '/v1/room', { ladder: [1] }, 'ladder is not valid: it must have at least 6 items.'],
  ['patch', '/v1/room', { colour: 1 }, 'The body is not valid: there is no field called colour.'],
  [
    'patch',
    '/v1/room',
    { tie: { pays: 'all' } },
    'tie.pays is not valid: it must be one of fixed, push, multiple, house.',
  ],
  [
    'post',
    '/v1/yahtzee/games',
    { rules: 'mine' },
    'rules is not valid: it must be one of house, official.',
  ],
])('%s %s with %j is explained in plain words', async (method, path, body, detail) => {
  expect((await parlor.player()[method](path, body)).body.detail).toBe(detail);
});
