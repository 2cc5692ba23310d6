import { sheetXml, workbook } from '@parlor/files/testing';
import { expect, test } from 'vitest';
import { refusal, useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();
const BATCH = '/v1/bowling/batch';
const UPLOADS = '/v1/league/uploads';
const PACKS = '/v1/trivia/packs';
const TWO_SCORES = 'Bowler,Score,Pins\nIda,150,160';
const UNKNOWN_NAMES = 'Keilaaja,Score\nIda,150\nNoe,200';

const saved = async (manager) =>
  (await manager.get('/v1/league/games')).body.games
    .map(({ bowler, total, date }) => [bowler, total, date].filter(Boolean).join(' '))
    .sort();

test('scoring asks only when the score is unclear', async () => {
  const unclear = await parlor.post(BATCH, TWO_SCORES);
  expect(refusal(unclear)).toBe('422 unclear-file');
  expect(unclear.body.reading.columns).toHaveLength(3);
  expect((await parlor.post(`${BATCH}?column=total:Pins`, TWO_SCORES)).body.games).toMatchObject([
    { total: 160 },
  ]);
  expect((await parlor.post(BATCH, UNKNOWN_NAMES)).body).toMatchObject({
    games: [{ total: 150 }, { total: 200 }],
    reading: { doubts: [{ aboutScores: false }] },
  });
});

test('a role that there is not is bad input', async () => {
  expect(refusal(await parlor.post(`${BATCH}?column=points:Pins`, TWO_SCORES))).toBe(
    '422 bad-input',
  );
});

test('an unclear upload saves nothing, and neither does a preview', async () => {
  const manager = parlor.player();
  expect(refusal(await manager.post(UPLOADS, UNKNOWN_NAMES))).toBe('422 unclear-file');
  const preview = await manager.post(
    `${UPLOADS}?column=player:Keilaaja&preview=true`,
    UNKNOWN_NAMES,
  );
  expect(preview.body).toMatchObject({
    id: null,
    added: 2,
    sample: [{ bowler: 'Ida' }, { bowler: 'Noe' }],
  });
  expect(await parlor.sql('SELECT id FROM wallets WHERE room = ?', manager.room)).toEqual([]);
  expect(await saved(manager)).toEqual([]);
  expect(refusal(await manager.post(UPLOADS, UNKNOWN_NAMES))).toBe('422 unclear-file');
});

test('a room remembers its answers for the same headings, and no other room does', async () => {
  const manager = parlor.player();
  await manager.post(`${UPLOADS}?column=total:Pins&column=ignore:Score`, TWO_SCORES);
  const nextWeek = 'Bowler,Score,Pins\nNoe,100,200';
  expect((await parlor.player(manager.room).post(UPLOADS, nextWeek)).body.reading.notes).toEqual([
    expect.stringContaining('before'),
  ]);
  expect(await saved(manager)).toEqual(['Ida 160', 'Noe 200']);
  expect(refusal(await parlor.player().post(UPLOADS, nextWeek))).toBe('422 unclear-file');
});

test('a room keeps only its latest layouts', async () => {
  const manager = parlor.player();
  const tables = Array.from(
    { length: 60 },
    (_, at) => `Bowler,Score,Pins,Extra ${at}x\nIda,150,160`,
  );
  await manager.post(`${UPLOADS}?column=total:Pins`, tables.join('\n'));
  await manager.post(`${UPLOADS}?column=total:Pins`, TWO_SCORES);
  expect(
    await parlor.sql('SELECT count(*) AS kept FROM file_answers WHERE room = ?', manager.room),
  ).toEqual([{ kept: 50 }]);
  expect((await manager.post(UPLOADS, 'Bowler,Score,Pins\nNoe,100,200')).status).toBe(200);
});

test("dates that show no order are read in the room's", async () => {
  const manager = parlor.player();
  const file = 'Bowler,Date,Score\nIda,3/2/2026,150';
  expect(refusal(await manager.post(UPLOADS, file))).toBe('422 unclear-file');
  await manager.patch('/v1/room', { dateOrder: 'day-first' });
  await manager.post(UPLOADS, file);
  expect(await saved(manager)).toEqual(['Ida 150 2026-02-03']);
});

test('a file that is read again replaces what it gave before, until that is undone', async () => {
  const manager = parlor.player();
  const file = 'Bowler,Team,Score\nIda,Cats,150';
  await manager.post(UPLOADS, file);
  const { body } = await manager.post(`${UPLOADS}?column=player:Team`, file);
  expect(body).toMatchObject({ added: 1, removed: 1 });
  expect(await saved(manager)).toEqual(['Cats 150']);
  await manager.delete(`${UPLOADS}/${body.id}`);
  expect(await saved(manager)).toEqual(['Ida 150']);
});

test("a file that names nobody replaces only the same bowler's games", async () => {
  const manager = parlor.player();
  for (const query of [
    'Ida&dateOrder=day-first',
    'Noe&dateOrder=day-first',
    'Ida&dateOrder=month-first',
  ]) {
    await manager.post(`${UPLOADS}?bowler=${query}`, 'Date,Score\n3/2/2026,150');
  }
  expect(await saved(manager)).toEqual(['Ida 150 2026-03-02', 'Noe 150 2026-02-03']);
});

test('every tab of a workbook is saved', async () => {
  const manager = parlor.player();
  const week = (score) =>
    sheetXml([
      ['Bowler', 'Game 1'],
      ['Ida', score],
    ]);
  await manager.post(UPLOADS, workbook([week(150), week(160)]));
  expect(await saved(manager)).toEqual(['Ida 150', 'Ida 160']);
});

test('a reading longer than a receipt can be is answered whole, and again under the same key', async () => {
  const manager = parlor.player();
  const file = `Bowler,Score\nIda,150\n${'Noe,999\n'.repeat(9000)}${'Team total with handicap,1\n'.repeat(20_000)}`;
  const send = () => manager.post(UPLOADS, file, { 'Idempotency-Key': 'long' });
  const { body } = await send();
  expect([body.added, body.remarks.length, body.reading.leftOut.length]).toEqual([1, 9000, 20_000]);
  expect((await send()).body).toEqual(body);
});

test('a pack is previewed, asked about and remembered in the same way', async () => {
  const manager = parlor.player();
  const file = 'Question,A,B,C,Correct index\nWhich swims?,A cat,A cod,A cow,1';
  const put = (query) => manager.put(`${PACKS}?name=Pets${query}`, file);
  expect(refusal(await put(''))).toBe('422 unclear-file');
  expect((await put('&countFrom=0&preview=true')).body).toMatchObject({
    questions: 1,
    sample: [{ right: 'A cod' }],
  });
  expect((await manager.get(PACKS)).body.packs).toEqual([]);
  await put('&countFrom=0');
  expect((await put('')).body).toMatchObject({ replaced: true, sample: [{ right: 'A cod' }] });
});

test('a small workbook that unfolds without end is refused, and the API lives on', async () => {
  const rows = `<row>${'<c t="s"><v>0</v></c>'.repeat(60)}</row>`.repeat(500);
  const file = workbook([rows], {
    'xl/sharedStrings.xml': `<sst><si><t>${'a'.repeat(32_000)}</t></si></sst>`,
  });
  expect(refusal(await parlor.post(BATCH, file))).toBe('413 too-big');
  expect((await parlor.get('/v1/health')).status).toBe(200);
});
