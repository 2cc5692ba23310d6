import { DASH, STRIKE } from './mark.ts';
import { endsWord, Gap, isTen, type Token } from './tokens.ts';

export const isDash = (token: Token | undefined): boolean => token?.mark === DASH;

/** The same tokens with every dash taken for a gap, as in `10-7-3-9-0`. */
export function dashesAsGaps(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token, index) => {
    if (token.mark === DASH) return [];
    return tokens[index - 1]?.mark === DASH && token.gap === Gap.none ? [{ ...token, gap: Gap.soft }] : [token];
  });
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
    isTen(tokens, index) && endsWord(tokens, index + 1) && (index === 0 || endsWord(tokens, index - 1));
  return tokens.flatMap((token, index) =>
    isWord(index) ? [{ ...token, mark: STRIKE }] : isWord(index - 1) ? [] : [token],
  );
}
