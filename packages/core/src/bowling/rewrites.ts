import { DASH, STRIKE } from './mark.ts';
import { endsWord, Gap, isTen, type Token } from './tokens.ts';

export const isDash = (token: Token | undefined): boolean => token?.mark === DASH;

/**
 * The same tokens with every dash taken for a soft gap, as in `10-7-3-9-0`, and every other gap
 * made hard.
 */
export function dashesAsGaps(tokens: readonly Token[]): Token[] {
  const balls: Token[] = [];
  let gap: Gap = Gap.none;
  for (const token of tokens) {
    if (token.gap !== Gap.none) gap = Gap.hard;
    if (isDash(token)) {
      if (gap === Gap.none) gap = Gap.soft;
    } else {
      balls.push({ mark: token.mark, at: token.at, gap });
      gap = Gap.none;
    }
  }
  return balls;
}

/** The same tokens less the dashes that stand between a frame's balls, as in `X 7/ 9-0 7-2`. */
export function withoutInnerDashes(tokens: readonly Token[]): Token[] {
  const isInner = (token: Token, index: number): boolean =>
    index > 0 &&
    token.gap === Gap.none &&
    !endsWord(tokens, index) &&
    !isDash(tokens[index - 1]) &&
    !isDash(tokens[index + 1]);
  return tokens.filter((token, index) => !(isDash(token) && isInner(token, index)));
}

/** The same tokens with each word `10` taken for a strike, as in `10 7/ 81`. */
export function tensAsStrikes(tokens: readonly Token[]): Token[] {
  const isWord = (index: number): boolean =>
    isTen(tokens, index) &&
    endsWord(tokens, index + 1) &&
    (index === 0 || endsWord(tokens, index - 1));
  const rewritten: Token[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (!token) break;
    const isStrike = isWord(index);
    rewritten.push(isStrike ? { mark: STRIKE, at: token.at, gap: token.gap } : token);
    if (isStrike) index++;
  }
  return rewritten;
}
