// Plunge and splash are too rare for `simulate` to measure, so this plays only deals in which someone holds five doubles.
import {
  apply,
  createMatch,
  type Domino,
  endsOf,
  type Match,
  PRESETS,
  randomDeal,
  seatAfter,
  seededRandom,
  teamOf,
  viewFor,
} from '@42/engine';
import { chooseMove, type Level } from '@42/engine/ai';

const DEALS = 8000;
const EFFORT = 0.1;

const MATCH_UPS: [bidders: Level, defenders: Level][] = [
  ['challenging', 'challenging'],
  ['challenging', 'easy'],
  ['easy', 'easy'],
  ['easy', 'challenging'],
];

const random = seededRandom(2);

const isRich = (hand: readonly Domino[]) =>
  hand.filter((domino) => endsOf(domino)[0] === endsOf(domino)[1]).length >= 5;

function richDeal() {
  for (;;) {
    const deal = randomDeal(random);
    if (Object.values(deal.hands).some(isRich)) return deal;
  }
}

/** Only the seat with the doubles takes time to think. */
function auction(dealt: Match): Match {
  let match = dealt;
  for (let view = viewFor(match, 'open'); view.turn && view.phase === 'bidding'; view = viewFor(match, 'open')) {
    const effort = isRich(view.hands[view.turn] ?? []) ? EFFORT : 0;
    match = apply(match, chooseMove(view, { level: 'challenging', random, effort }));
  }
  return match;
}

function playOut(start: Match, [bidders, defenders]: [Level, Level]): Match {
  let match = start;
  for (let view = viewFor(match, 'open'); view.turn && !view.outcome; view = viewFor(match, 'open')) {
    const isDefender = view.contract && teamOf(view.turn) !== teamOf(view.contract.bidder);
    match = apply(match, chooseMove(view, { level: isDefender ? defenders : bidders, random, effort: EFFORT }));
  }
  return match;
}

export function run(): void {
  for (const special of ['splash', 'plunge']) {
    // A hand good enough for either would plunge.
    const rules = { ...PRESETS.family, plunge: special === 'plunge' };
    const won = Array.from({ length: DEALS }, (_, index) =>
      apply(createMatch(rules, seatAfter('north', index)), richDeal()),
    )
      .map(auction)
      .filter((match) => viewFor(match, 'public').contract?.special === special);
    console.log(`  ${special}, bid in ${won.length} of ${DEALS} deals`);
    for (const levels of MATCH_UPS) {
      const made = won.filter((match) => viewFor(playOut(match, levels), 'public').outcome === 'made');
      console.log(`    made by ${levels.join(' against ')}: ${made.length}`);
    }
  }
}
