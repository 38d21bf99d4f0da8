// Plunge and splash are too rare for `simulate` to measure, so this plays only deals in which someone holds five doubles.
import {
  apply,
  createMatch,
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

const DEALS = 1500;
const EFFORT = 0.1;

const MATCH_UPS: [bidders: Level, defenders: Level][] = [
  ['challenging', 'challenging'],
  ['challenging', 'easy'],
  ['easy', 'easy'],
  ['easy', 'challenging'],
];

const random = seededRandom(1);

function richDeal() {
  for (;;) {
    const deal = randomDeal(random);
    const doubles = Object.values(deal.hands).map((hand) =>
      hand.filter((domino) => endsOf(domino)[0] === endsOf(domino)[1]),
    );
    if (doubles.some(({ length }) => length >= 5)) return deal;
  }
}

function playWhile(phases: string[], start: Match, [bidders, defenders]: [Level, Level]): Match {
  let match = start;
  for (let view = viewFor(match, 'open'); phases.includes(view.phase); view = viewFor(match, 'open')) {
    const isDefender = view.contract && view.turn && teamOf(view.turn) !== teamOf(view.contract.bidder);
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
      .map((dealt) => playWhile(['bidding'], dealt, ['challenging', 'challenging']))
      .filter((match) => viewFor(match, 'public').contract?.special === special);
    console.log(`  ${special}, bid in ${won.length} of ${DEALS} deals`);
    for (const levels of MATCH_UPS) {
      const made = won.filter(
        (match) => viewFor(playWhile(['declaring', 'playing'], match, levels), 'public').outcome === 'made',
      );
      console.log(`    made by ${levels.join(' against ')}: ${made.length}`);
    }
  }
}
