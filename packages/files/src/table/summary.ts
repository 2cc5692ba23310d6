const FIGURE = '((sub|grand)[- ]?)?totals?|averages?|avg|summary|handicap|hdcp';
const LABEL = new RegExp(
  `^(${FIGURE}|series|high(est)? (game|series|score))\\b|\\s(${FIGURE}|series)\\W*$|^(sum|mean|median|count|maximum|minimum|gesamt|summe)\\W*$`,
  'i',
);
const LONGEST_LABEL = 80;

/** Whether a cell labels a row that sums up others, as `Total` and `Team average` do. */
export function isSummaryLabel(cell: string): boolean {
  return cell.length <= LONGEST_LABEL && LABEL.test(cell);
}
