import { BOWLING_RULES, type BowlingRules, DEFAULT_BOWLING_RULES } from '@parlor/core/internal';
import { useState } from 'preact/hooks';
import { useAddress } from '../page/address.ts';
import { tabStorage } from '../page/storage.ts';

const WIPES = 'parlor-wipes';
const MOST_WIPES = 50;

interface Game {
  readonly sheet: string;
  readonly rules: BowlingRules;
}

interface Wipe {
  readonly lost: Game;
  /** The sheet that took its place. */
  readonly replacement: string;
}

export interface ScoredGame extends Game {
  setSheet(sheet: string): void;
  setRules(rules: BowlingRules): void;
  /** Puts another game in place of this one, which `bringBack` can restore. */
  wipe(replacement: Game): void;
  /** It is there while the sheet is as a wipe left it. */
  readonly bringBack: (() => void) | undefined;
}

/** The games that this tab has wiped. They outlast a reload, as the sheet does. */
function useWipes(): [readonly Wipe[], (wipes: readonly Wipe[]) => void] {
  const [wipes, setWipes] = useState<readonly Wipe[]>(() =>
    JSON.parse(tabStorage.getItem(WIPES) ?? '[]'),
  );
  function keep(all: readonly Wipe[]): void {
    setWipes(all);
    tabStorage.setItem(WIPES, JSON.stringify(all.slice(-MOST_WIPES)));
  }
  return [wipes, keep];
}

/** The game being scored. It is kept in the address, so that a link or a reload has it too. */
export function useSheet(): ScoredGame {
  const [sheet, setSheet] = useAddress('sheet');
  const [rulesName, setRulesName] = useAddress('rules');
  const [wipes, setWipes] = useWipes();
  const rules = BOWLING_RULES.find((name) => name === rulesName) ?? DEFAULT_BOWLING_RULES;

  function setRules(chosen: BowlingRules): void {
    setRulesName(chosen === DEFAULT_BOWLING_RULES ? '' : chosen);
  }

  function show(game: Game): void {
    setSheet(game.sheet);
    setRules(game.rules);
  }

  function wipe(replacement: Game): void {
    setWipes([...wipes, { lost: { sheet, rules }, replacement: replacement.sheet }]);
    show(replacement);
  }

  function undoWipe({ lost }: Wipe): void {
    setWipes(wipes.slice(0, -1));
    show(lost);
  }

  const last = wipes.at(-1);
  const bringBack = last?.replacement === sheet ? () => undoWipe(last) : undefined;
  return { sheet, rules, setSheet, setRules, wipe, bringBack };
}
