import type { Row } from '../../grid/grid.ts';
import { scoreDoubt, unsureScoreDoubt } from '../doubts.ts';
import { isScoreRole } from '../roles.ts';
import { type Column, giveRole, isFree, suggesting, withRole } from './columns.ts';
import { hasNames, type ScoreGuess, unknownScores } from './evidence.ts';
import { countedGames, guessBowlersColumns, guessSeries } from './guess-series.ts';
import { guessRecordedTotal, guessTotal } from './guess-total.ts';
import { LOOSE_SHEET } from './headings.ts';
import { findSpread } from './spread.ts';

/** Headings such as Game and Score stand above sheets as often as above numbers, so the cells decide. */
function guessSheet(columns: readonly Column[]): Column | undefined {
  const headed = suggesting(columns, 'sheet');
  const others = [
    ...suggesting(columns, 'number'),
    ...suggesting(columns, 'total'),
    ...columns.filter(isFree),
  ];
  const ofSheets = [...headed, ...others].find(({ content }) => content === 'sheets');
  if (ofSheets) return ofSheets;
  const isCount = ({ meaning, content }: Column): boolean =>
    LOOSE_SHEET.includes(meaning.key) && ['counts', 'scores', 'figures'].includes(content);
  // Short or broken sheets show nothing, so they are left to their heading.
  return headed.find((column) => !isCount(column));
}

/** With no heading to go by, offers the columns that hold what could be scores. */
function guessByCells(columns: readonly Column[]): ScoreGuess {
  const game = suggesting(columns, 'number').find(({ content }) =>
    ['scores', 'series', 'other'].includes(content),
  );
  const unknown = unknownScores(columns);
  if (game && unknown.length === 0) {
    giveRole([game], game.content === 'scores' ? 'total' : 'sheet');
    return {};
  }
  const loose = [...suggesting(columns, 'sheet'), ...suggesting(columns, 'with-handicap')];
  const candidates = [...unknown, ...loose.filter(({ content }) => content === 'scores')].sort(
    (a, b) => a.index - b.index,
  );
  const [only, second] = candidates;
  if (!only) return { byCellsAlone: true };
  if (second) return { byCellsAlone: true, doubt: scoreDoubt(candidates, hasNames(columns)) };
  giveRole([only], 'total');
  return {
    byCellsAlone: true,
    doubt: unsureScoreDoubt(only, 'No heading says where the scores are.', hasNames(columns)),
  };
}

/** Finds where a block's games are, from the surest sign to the least. */
export function guessScores(columns: readonly Column[], rows: readonly Row[]): ScoreGuess {
  // To call several columns the total is to say that each is a game.
  if (withRole(columns, 'total').length > 1) giveRole(withRole(columns, 'total'), 'game');
  const claimed = columns.filter(({ role }) => isScoreRole(role)).map(({ role }) => role);
  if (claimed.includes('player-game')) return {};
  if (claimed.includes('sheet')) {
    guessRecordedTotal(columns, rows);
    return {};
  }

  if (claimed.length === 0) giveRole(countedGames(columns, rows), 'game');
  const spread = withRole(columns, 'game').length > 0 ? undefined : findSpread(columns);
  const series = spread || claimed.includes('total') ? undefined : guessSeries(columns, rows);
  if (series) return series;
  const bowlers =
    spread || claimed.length > 0 || suggesting(columns, 'total').length > 0
      ? undefined
      : guessBowlersColumns(columns);
  if (bowlers) return bowlers;

  const sheet = guessSheet(columns);
  giveRole([sheet], 'sheet');
  if (spread || sheet) guessRecordedTotal(columns, rows);
  if (spread || sheet || claimed.length > 0) return { spread };
  return guessTotal(columns, rows) ?? guessByCells(columns);
}
