import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, shownName } from './names.ts';

test.each([
  ['zero-width spaces', '\u200b\u200b'],
  ['Hangul fillers', '\u3164\u115f\uffa0'],
  ['empty braille cells', '\u2800 \u2800'],
  ['joiners and a soft hyphen', '\u200d\u2060\u00ad'],
  ['a variation selector and a tag', '\ufe0f\u{e0041}'],
  ['accents on nothing', '\u0301\u0302'],
  ['a change of direction', '\u202e'],
])('a name of %s is no name', (_, name) => {
  expect(cleanName(name)).toBe('');
  expect(shownName(name)).toBe('Player');
});

test.each([
  'Nguyễn Thị Ánh',
  'Nguyễn'.normalize('NFD'),
  'น้ำผึ้ง',
  'မြှို့',
  'བསྒྲུབས',
  'مُحَمَّد',
  'שִּׁמְעוֹן',
  'علی\u200cرضا',
  'श्रीकृष्ण',
  '李小龍',
  '👨‍👩‍👧 1️⃣ ❤️‍🔥',
  '🏴󠁧󠁢󠁳󠁣󠁴󠁿',
  '...',
])('%s is left as it is', (name) => {
  expect(cleanName(name).normalize()).toBe(name.normalize());
});

test('a tower of accents is cut down, even with invisible characters between its floors', () => {
  expect(cleanName('x\u0300\u0301\u0302\u0303\u0304y')).toBe('x\u0300\u0301y');
  expect(cleanName('x\u0300\u200d\u0301\u200d\u0302\u200d\u0303y')).toBe('x\u0300\u0301y');
  expect(cleanName(`ก${'\u0e49'.repeat(40)}`)).toBe('ก\u0e49');
  expect(cleanName('ᾧ'.normalize('NFD'))).toBe('ᾧ');
});

test('a name cannot turn round the words after it', () => {
  expect(cleanName('Ada\u202e \n L')).toBe('Ada L');
});

test('a cleaned name has no five marks in a row, and cleaning it again changes nothing', () => {
  const unit = fc.constantFrom(
    ...'aeกမ \u0300\u0301\u0316\u0489\u0e49\u0e34\u102d\u200d\u202e\ufe0f',
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), (text) => {
      const name = cleanName(text);
      expect(name.replaceAll('\u200d', '')).not.toMatch(/\p{M}{5}/u);
      expect(cleanName(name).normalize()).toBe(name.normalize());
    }),
  );
});
