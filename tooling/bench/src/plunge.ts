// Plunge and splash are too rare for `simulate` to measure, so this plays only deals with five doubles in a hand.
import {
  apply,
  createMatch,
  type Domino,
  type Match,
  PRESETS,
  randomDeal,
  seatAfter,
  seededRandom,
  viewFor,
} from '@42/engine';
import { chooseMove } from '@42/engine/ai';
import { isDouble } from '@42/engine/internal';
import { reportMatchUps } from './support/match-ups.ts';

const DEALS = 8000;
const EFFORT = 0.1;

const random = seededRandom(2);

const hasFiveDoubles = (hand: readonly Domino[]) => hand.filter(isDouble).length >= 5;

function dealWithFiveDoubles() {
  for (;;) {
    const deal = randomDeal(random);
    if (Object.values(deal.hands).some(hasFiveDoubles)) return deal;
  }
}

/** Only the seat with the doubles searches. The others move at once, to save time. */
function auction(dealt: Match): Match {
  let match = dealt;
  for (let view = viewFor(match, 'open'); view.turn && view.phase === 'bidding'; view = viewFor(match, 'open')) {
    const effort = hasFiveDoubles(view.hands[view.turn] ?? []) ? EFFORT : 0;
    match = apply(match, chooseMove(view, { level: 'challenging', random, effort }));
  }
  return match;
}

export function run(): void {
  for (const special of ['splash', 'plunge']) {
    // Plunge is off while splash is measured, because a hand that is good enough for both would always plunge.
    const rules = { ...PRESETS.family, plunge: special === 'plunge' };
    const won = Array.from({ length: DEALS }, (_, index) =>
      apply(createMatch(rules, seatAfter('north', index)), dealWithFiveDoubles()),
    )
      .map(auction)
      .filter((match) => viewFor(match, 'public').contract?.special === special);
    console.log(`  ${special}, bid in ${won.length} of ${DEALS} deals`);
    reportMatchUps(won, { random, effort: EFFORT });
  }
}
