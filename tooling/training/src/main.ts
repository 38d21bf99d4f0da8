// Trains the bots' four networks from nothing. The same seed and number of deals give the same weights.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { playItself, spar, watchOrdinaryPlay } from './stages.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    deals: { type: 'string', default: '2600000' },
    out: {
      type: 'string',
      default: fileURLToPath(new URL('../../../packages/engine/src/ai/learnt/weights.json', import.meta.url)),
    },
  },
});
const [seed, deals] = [Number(values.seed), Number(values.deals)];
if (!Number.isInteger(seed) || !Number.isInteger(deals) || deals < 1) {
  console.error('--seed must be a whole number, and --deals a whole number above 0');
  process.exit(1);
}

const selfTaught = playItself(seed, deals);
const ordinary = watchOrdinaryPlay(seed, deals, selfTaught);
const networks = { ...spar(seed, deals, selfTaught, ordinary), ordinary };
writeFileSync(values.out, `${JSON.stringify({ seed, deals, ...networks }, null, 2)}\n`);
