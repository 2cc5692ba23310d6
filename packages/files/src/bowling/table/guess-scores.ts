import type { Row } from '../../grid/grid.ts';
import { scoreDoubt, unsureScoreDoubt } from '../doubts.ts';
import { isScoreRole } from '../roles.ts';
import { type Column, type Content, giveRole, isFree, suggesting, withRole } from './columns.ts';
import { hasNames, type ScoreGuess, unknownScores } from './evidence.ts';
import { countedGames, guessBowlersColumns, guessSeries } from './guess-series.ts';
import { guessRecordedTotal, guessTotal } from './guess-total.ts';
import { LOOSE_SHEET } from './headings.ts';
import { findSpread } from './spread.ts';

const NUMBERS: readonly Content[] = ['counts', 'scores', 'figures'];
/** What shows that a column headed Game holds the games themselves, and not their numbers. */
const MAY_BE_GAMES: readonly Content[] = ['scores', 'series', 'other'];

/**
 * Headings such as Game and Score stand above sheets as often as above numbers, so the cells
 * decide.
 */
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
    LOOSE_SHEET.includes(meaning.key) && NUMBERS.includes(content);
  // Short or broken sheets show nothing, so they are left to their heading.
  return headed.find((column) => !isCount(column));
}

/** With no heading to go by, offers the columns that hold what could be scores. */
function guessByCells(columns: readonly Column[]): ScoreGuess {
  const game = suggesting(columns, 'number').find(({ content }) => MAY_BE_GAMES.includes(content));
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
  if (!spread && !claimed.includes('total')) {
    const series = guessSeries(columns, rows);
    if (series) return series;
  }
  const hasTotal = suggesting(columns, 'total').length > 0;
  if (!spread && claimed.length === 0 && !hasTotal) {
    const bowlers = guessBowlersColumns(columns);
    if (bowlers) return bowlers;
  }

  const sheet = guessSheet(columns);
  giveRole([sheet], 'sheet');
  if (spread || sheet) guessRecordedTotal(columns, rows);
  if (spread || sheet || claimed.length > 0) return { spread };
  return guessTotal(columns, rows) ?? guessByCells(columns);
}
