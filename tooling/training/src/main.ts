// Trains the bots' three networks from nothing. The same seed and number of deals give the same weights.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { seededRandom } from '../../../packages/engine/src/match/deal.ts';
import { SelfPlay } from './self-play.ts';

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

const FIRST_RATE = 0.006;
/** The policy starts by trying many dominoes, and ends nearly sure of one. */
const [FIRST_EVENNESS, LAST_EVENNESS] = [0.03, 0.008];
const SAVES = 20;

const selfPlay = new SelfPlay(seededRandom(seed));
const learners = Object.entries(selfPlay.learners);

function save(dealsPlayed: number): void {
  const networks = Object.fromEntries(learners.map(([name, learner]) => [name, learner.format()]));
  writeFileSync(values.out, `${JSON.stringify({ seed, deals: dealsPlayed, ...networks }, null, 2)}\n`);
  console.error(`${dealsPlayed} of ${deals} deals, ${process.uptime().toFixed()} s`);
}

for (let deal = 1; deal <= deals; deal++) {
  const remaining = 1 - deal / deals;
  for (const [, learner] of learners) learner.rate = FIRST_RATE * remaining;
  selfPlay.evenness = LAST_EVENNESS + (FIRST_EVENNESS - LAST_EVENNESS) * remaining;
  selfPlay.playDeal();
  if (deal % Math.ceil(deals / SAVES) === 0 || deal === deals) save(deal);
}
