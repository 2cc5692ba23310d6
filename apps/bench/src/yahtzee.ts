import { readFileSync } from 'node:fs';
import {
  advise,
  COMPUTERS,
  EMPTY_CARD,
  measureComputer,
  solve,
  type Values,
  YAHTZEE_RULES,
  type YahtzeeRules,
} from '@parlor/core/internal';
import { alternate, type Figure, milliseconds } from './measure.ts';
import { solvePlainly } from './plain-solver.ts';

const GAMES = 10_000;
const ADVICE = 2000;

function valuesOf(rules: YahtzeeRules): Values {
  return new Float32Array(
    new Uint8Array(readFileSync(`../../packages/core/generated/${rules}.bin`)).buffer,
  );
}

export async function solver(): Promise<Figure[]> {
  const answers: number[] = [];
  const { ratio, ours, baseline } = await alternate(
    () => answers.push(solve('official')[0] ?? 0),
    () => answers.push(solvePlainly('official')),
    3,
    false,
  );
  if (Math.max(...answers) - Math.min(...answers) > 0.001) {
    throw new Error(`The solvers disagree: ${answers.join(', ')}`);
  }

  const values = valuesOf('official');
  const position = {
    ...EMPTY_CARD,
    rules: 'official',
    dice: [1, 2, 4, 5, 6],
    rollsLeft: 2,
  } as const;
  const each =
    (await milliseconds(() => Array.from({ length: ADVICE }, () => advise(values, position)))) /
    ADVICE;
  return [
    {
      work: 'solving Yahtzee, beside a plain solver',
      measured: `${ratio.toFixed(1)} times as fast (${(ours / 1000).toFixed(1)} s and ${(baseline / 1000).toFixed(1)} s)`,
      target: '3 times',
      holds: ratio >= 3,
    },
    {
      work: 'a piece of advice',
      measured: `${each.toFixed(2)} ms`,
      target: 'under 1 ms',
      holds: each < 1,
    },
  ];
}

export async function computers(): Promise<Figure[]> {
  return YAHTZEE_RULES.map((rules) => {
    const values = valuesOf(rules);
    const par = values[0] ?? 0;
    const means = COMPUTERS.map((computer) => ({
      computer,
      ...measureComputer(computer, rules, GAMES, values),
    }));
    return {
      work: `the computers' averages over ${GAMES} games, ${rules} rules`,
      measured: means
        .map(({ computer, mean, error }) => `${computer} ${mean.toFixed(1)} ± ${error.toFixed(1)}`)
        .join(', '),
      target: `optimal within 3 standard errors of ${par.toFixed(2)}`,
      holds: means.every(
        ({ computer, mean, error }) => computer !== 'optimal' || Math.abs(mean - par) <= 3 * error,
      ),
    };
  });
}
