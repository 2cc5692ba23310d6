/** The invitation or code after the # of the page's address. Another there loads the page afresh. */
export function secretInAddress(): string {
  addEventListener('hashchange', () => location.reload());
  // A chat program may take a sentence's full stop or bracket for part of the link.
  return /\w*/.exec(location.hash.slice(1))?.[0] ?? '';
}
