import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildBank } from '../src/bank.ts';
import { credits } from '../src/credits.ts';

const dist = join(import.meta.dirname, '../dist');
const bank = buildBank();

rmSync(dist, { recursive: true, force: true });
mkdirSync(join(dist, 'pictures'), { recursive: true });
writeFileSync(join(dist, 'bank.json'), JSON.stringify(bank.map(({ question }) => question)));
writeFileSync(join(dist, 'CREDITS.txt'), credits());
for (const { question, svg } of bank) {
  if (svg) writeFileSync(join(dist, 'pictures', `${question.id}.svg`), svg);
}

console.log(`${bank.length} questions, ${bank.filter(({ svg }) => svg).length} with pictures`);
