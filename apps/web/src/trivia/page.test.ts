import { expect } from 'vitest';
import {
  browserTest,
  button,
  DESKTOP,
  doubleTap,
  expectAboveFold,
  expectSound,
  guestOf,
  PHONE,
  pause,
  placesOf,
  press,
  rig,
  sees,
  useBrowser,
} from '../testing/browser.ts';

const site = useBrowser();

/** Starts a show in which A is always right, and answers some of its questions. */
async function startShow(guest, answered, changeQuestion = () => {}) {
  const { body: show } = await guest.post('/v1/trivia/shows', {});
  await rig(site, show.id, ({ questions }) => {
    for (const question of questions) {
      question.answer = 'a';
      changeQuestion(question, questions);
    }
  });
  for (let count = 0; count < answered; count++) {
    await guest.post(`/v1/trivia/shows/${show.id}/moves`, { move: 'answer', choice: 'a' });
  }
}

browserTest('the show is answered by key to its end, and every answer fits a phone', async () => {
  const page = await site.open('/show');
  await sees(page, /You get 5 paying shows a day, and have 5 left today/);
  await button(page, 'Start the show').click();
  for (let number = 1; number <= 5; number++) {
    await sees(page, new RegExp(`Question ${number} of 5`));
    if (number === 3) await page.reload({ waitUntil: 'networkidle' });
    await expectAboveFold(page, '.choices');
    await expectSound(page);
    await pause(page);
    await page.keyboard.press('b');
  }
  await sees(page, /\d of 5 right.*Your wallet holds.*have 4 left today/s);
});

browserTest('the answers stay where they are when a verdict joins the stage', async () => {
  const page = await site.open('/show');
  await startShow(await guestOf(site, page), 0, (question) =>
    Object.assign(question, { text: 'Which is even?', choices: ['2', '3', '5', '7'] }),
  );
  await page.reload({ waitUntil: 'networkidle' });
  const places = await placesOf(page, '.choices button');
  await press(page, 'B 3');
  await sees(page, /Wrong. It was A: 2/);
  expect(await placesOf(page, '.choices button')).toEqual(places);
});

browserTest.each([
  ['a phone', PHONE],
  ['a desktop', DESKTOP],
])('on %s, the longest question and answers move no button', async (_, viewport) => {
  const page = await site.open('/show', { viewport });
  const words = (length) => 'Which of these rivers is the longest one? '.repeat(9).slice(0, length);
  const short = { text: 'Which is even?', choices: ['2', '3', '5', '7'], picture: null };
  const long = { text: words(300), choices: Array(4).fill(words(100)), picture: null };
  let picture = null;
  await startShow(await guestOf(site, page), 0, (question, questions) => {
    picture ??= questions.find((dealt) => dealt.picture).picture;
    Object.assign(question, [short, long, long, { ...long, picture }][questions.indexOf(question)]);
  });
  await page.reload({ waitUntil: 'networkidle' });
  const places = await placesOf(page, '.choices button');
  for (const number of [2, 3, 4]) {
    await press(page, /^B /);
    await sees(page, new RegExp(`Question ${number} of 5`));
    expect(await placesOf(page, '.choices button')).toEqual(places);
    await expectAboveFold(page, '.choices');
  }
});

browserTest('a win looks like one, and a double tap starts no other show', async () => {
  const page = await site.open('/show');
  const guest = await guestOf(site, page);
  await startShow(guest, 4);
  await page.reload({ waitUntil: 'networkidle' });
  await doubleTap(page.locator('.choices button').last(), () => sees(page, /You win \$3,000/));
  await expectAboveFold(page, '.banner.win', 'button.main');
  await expectSound(page);
  expect((await guest.get('/v1/wallet')).body.paidShows.left).toBe(4);
});

browserTest('a picture that fails holds up neither the verdict nor the question', async () => {
  const page = await site.open('/show');
  await startShow(await guestOf(site, page), 0, (question, questions) => {
    question.picture = questions.find(({ picture }) => picture).picture;
  });
  await page.route('**/pictures/*', (route) => route.abort());
  await page.reload();
  await press(page, /^A /);
  await sees(page, /Right! A.*Question 2 of 5.*The picture could not be loaded.*In words: \w/s);
  await expectSound(page);

  await page.unroute('**/pictures/*');
  await press(page, 'Try again');
  await page.locator('.picture svg svg').waitFor();
});

browserTest('after five shows, the page says when they pay again', async () => {
  const page = await site.open('/show', { timezoneId: 'Asia/Tokyo', locale: 'en-US' });
  const guest = await guestOf(site, page);
  for (let count = 0; count < 5; count++) await startShow(guest, 5);
  await page.reload();
  await sees(page, /none left. Shows are for fun until midnight UTC, which is 9:00\sAM for you/);
  await press(page, 'Play again');
  await sees(page, /This show is for fun/);
});
