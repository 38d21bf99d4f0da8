// Mines the bank of puzzles. The same seed, number of deals and bots give the same bank.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { BANK_VERSION } from '../../../apps/web/src/play/puzzles/bank-line.ts';
import { mine } from './mine.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    deals: { type: 'string', default: '5500' },
    out: {
      type: 'string',
      default: fileURLToPath(new URL('../../../apps/web/src/features/puzzles/bank.json', import.meta.url)),
    },
  },
});
const seed = Number(values.seed);
const deals = Number(values.deals);
if (!Number.isInteger(seed) || !Number.isInteger(deals) || deals < 1) {
  console.error('--seed must be a whole number, and --deals a whole number above 0');
  process.exit(1);
}

// The bank is written as it grows, so a run that is stopped early still leaves a whole one.
for (const bank of mine(seed, deals)) {
  writeFileSync(values.out, `${JSON.stringify({ version: BANK_VERSION, seed, ...bank }, null, 2)}\n`);
  console.error(`${bank.deals} deals, ${bank.puzzles.length} puzzles, ${process.uptime().toFixed()} s`);
}
