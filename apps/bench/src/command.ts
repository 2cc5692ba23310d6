import { execFileSync } from 'node:child_process';
import { alternate, type Figure } from './measure.ts';

export async function command(): Promise<Figure[]> {
  const node =
    (...args: string[]) =>
    () =>
      execFileSync(process.execPath, args);
  const { ratio, ours, baseline } = await alternate(
    node('../../dist/parlor.js', 'bowling', 'XX801044XXXXX3/'),
    node('-e', '0'),
    21,
  );
  const measured = `${(1 / ratio).toFixed(1)} times (${ours.toFixed(0)} ms and ${baseline.toFixed(0)} ms)`;
  return [
    {
      work: '`parlor bowling`, beside a bare start of Node',
      measured,
      target: '4 times at most',
      holds: 1 / ratio <= 4,
    },
  ];
}
