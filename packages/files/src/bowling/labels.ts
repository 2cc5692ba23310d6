import { wordList, wordsOf } from '../reading/words.ts';

// The labels of rows that sum up others, or that stand for no bowler.

const SUMS = wordList(
  'total totals subtotal subtotals sum series summary gesamt summe totales suma',
);
const AVERAGES = wordList('average averages avg mean median promedio schnitt moyenne');
const OTHER_FIGURES =
  wordList(`scratch handicap hdcp hcp points pts pins pinfall high highest low lowest best count
  maximum minimum difference diff margin result results wins losses standings puntos punkte`);
/** Seats that a league fills with a made-up score. */
const EMPTY_SEATS = wordList('vacant vacancy blind absent absentee dummy');
const FIGURES = new Set([...SUMS, ...AVERAGES, ...OTHER_FIGURES, ...EMPTY_SEATS]);
/** Words that go with a figure, but make no label by themselves. */
const COMPANIONS = new Set(
  wordList(`team teams league season week weekly night match game games score scores series bowler bowlers grand sub running
    overall final gross net all won lost tied with w without plus incl including and of per for the to date this last
    equipo mannschaft`),
);
/** After one of these, anything may follow, as in `Total for Ann`. */
const LINKS = wordList('for of per by');
const LONGEST_LABEL = 80;

/** What a row's label says. Where it is `unsure`, as `Average Joe` is, the row's numbers decide. */
export type LabelKind = 'summary' | 'unsure' | 'name';

export function kindOfLabel(label: string): LabelKind {
  if (label.length > LONGEST_LABEL || label.startsWith("'")) return 'name';
  const words = wordsOf(label.replace(/\(.*\)/, '')).filter((word) => !/^\d/.test(word));
  if (words.join(' ') === 'games won' || words.join(' ') === 'won lost') return 'summary';
  if (!words.some((word) => FIGURES.has(word))) return 'name';
  const [first = '', second = ''] = words;
  const ownWords = words.filter((word) => !FIGURES.has(word) && !COMPANIONS.has(word));
  // Best is a surname too.
  if (ownWords.length === 0)
    return words.length === 1 && ['best', 'low', 'high'].includes(first) ? 'unsure' : 'summary';
  if (FIGURES.has(first) && LINKS.includes(second)) return 'summary';
  const last = words.at(-1) ?? '';
  return [...SUMS, 'handicap', 'hdcp', 'scratch', 'avg'].includes(last) ? 'summary' : 'unsure';
}

/** The label without its last word, which for `Ann average` is the bowler's name. */
export const withoutLastWord = (label: string): string => label.replace(/(?:'s)?\s+\S+$/, '');
