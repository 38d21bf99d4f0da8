import { type Action, apply, createMatch, legalMoves, PRESETS, type Rules, randomDeal, seededRandom } from '@42/engine';
import { timed } from './cpu-time.ts';

const HANDS = 50_000;
const WARM_UP_HANDS = 5_000;

/** Deals, bids and plays whole hands by random legal moves, and returns how many moves that took. */
function playHands(rules: Rules, hands: number): number {
  const random = seededRandom(1);
  const fresh = createMatch(rules);
  let moves = 0;
  for (let hand = 0; hand < hands; hand++) {
    let match = apply(fresh, randomDeal(random));
    for (let legal = legalMoves(match); legal.length > 0; legal = legalMoves(match)) {
      match = apply(match, legal[Math.floor(random() * legal.length)] as Action);
      moves++;
    }
  }
  return moves;
}

export function run(): void {
  for (const [name, rules] of Object.entries(PRESETS)) {
    playHands(rules, WARM_UP_HANDS);
    const { result: moves, milliseconds } = timed(() => playHands(rules, HANDS));
    const perSecond = Math.round((HANDS / milliseconds) * 1000).toLocaleString('en');
    console.log(`  ${name}: ${perSecond} random hands a second, of ${(moves / HANDS).toFixed(1)} moves each`);
  }
}
