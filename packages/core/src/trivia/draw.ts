import { pickWeighted, type Random, shuffled } from '../fair/random.ts';
import type { BankQuestion } from './question.ts';
import { QUESTIONS } from './show.ts';

const LEAST_PICTURES = 2;

/** What was drawn, and all that the player has then seen. */
export interface Drawn<Item> {
  readonly drawn: Item[];
  readonly seen: string[];
}

const hasPicture = ({ picture }: BankQuestion): boolean => picture !== undefined;
const narrowed = <Item>(items: Item[], wanted: (item: Item) => boolean): Item[] =>
  items.some(wanted) ? items.filter(wanted) : items;

/**
 * Each show takes its share of the pictures that are left, so that the last shows still have
 * theirs.
 */
function picturesDue(unseen: readonly BankQuestion[], random: Random): number {
  const pictures = unseen.filter(hasPicture).length;
  const spare = pictures - LEAST_PICTURES * (Math.ceil(unseen.length / QUESTIONS) - 1);
  const share = Math.floor((QUESTIONS * pictures) / Math.max(1, unseen.length) + random());
  return Math.max(LEAST_PICTURES, Math.min(share, spare));
}

/**
 * Questions that the player has not seen, one of each difficulty and no two of a kind where the
 * bank allows. With `count` below five, all have pictures: they complete a show from a pack.
 */
export function drawFromBank(
  bank: readonly BankQuestion[],
  seenIds: readonly string[],
  random: Random,
  count: number = QUESTIONS,
): Drawn<BankQuestion> {
  const seen = new Set(seenIds);
  const drawn: BankQuestion[] = [];
  const unseen = (): BankQuestion[] => bank.filter(({ id }) => !seen.has(id));
  const pictures = count < QUESTIONS ? count : picturesDue(unseen(), random);

  for (const [place, difficulty] of shuffled([1, 2, 3, 4, 5], random).slice(0, count).entries()) {
    // Those without a picture come first, so that any that are left get asked before the bank
    // starts again.
    const wantsPicture = place >= count - pictures;
    const mustHavePicture =
      count < QUESTIONS || drawn.filter(hasPicture).length + count - place <= LEAST_PICTURES;
    const fits = (question: BankQuestion): boolean => !mustHavePicture || hasPicture(question);
    let pool = unseen().filter(fits);
    if (pool.length === 0) {
      // Shows from packs use up only the pictures, and then only those start again.
      const again = unseen().length < QUESTIONS ? bank : bank.filter(fits);
      for (const question of again) if (!drawn.includes(question)) seen.delete(question.id);
      pool = unseen().filter(fits);
    }
    pool = narrowed(pool, (question) => hasPicture(question) === wantsPicture);
    // Some facts are asked both ways round, and one would give the other away.
    pool = narrowed(
      pool,
      ({ text, right }) =>
        !drawn.some((other) => text.includes(other.right) && other.text.includes(right)),
    );
    pool = narrowed(pool, ({ kind }) => drawn.every((other) => other.kind !== kind));
    const question = pickWeighted(
      narrowed(pool, (question) => question.difficulty === difficulty),
      () => 1,
      random,
    );
    drawn.push(question);
    seen.add(question.id);
  }
  return { drawn, seen: [...seen] };
}

/** The numbers of a pack's next questions, leaving room for the two with pictures. */
export function drawFromPack(size: number, seen: readonly string[], random: Random): Drawn<string> {
  const count = Math.min(size, QUESTIONS - LEAST_PICTURES);
  const known = new Set(seen);
  const all = shuffled(
    Array.from({ length: size }, (_, number) => String(number)),
    random,
  );
  const fresh = all.filter((number) => !known.has(number)).slice(0, count);
  if (fresh.length === count) return { drawn: fresh, seen: [...seen, ...fresh] };
  const drawn = [...fresh, ...all.filter((number) => known.has(number))].slice(0, count);
  return { drawn, seen: drawn };
}
