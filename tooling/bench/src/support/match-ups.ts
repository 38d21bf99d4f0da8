import { apply, type Match, teamOf, viewFor } from '@42/engine';
import { chooseMove, type Level, type SearchOptions } from '@42/engine/ai';

const MATCH_UPS: [bidders: Level, defenders: Level][] = [
  ['challenging', 'challenging'],
  ['challenging', 'easy'],
  ['easy', 'easy'],
  ['easy', 'challenging'],
];

export function playOut(start: Match, [bidders, defenders]: [Level, Level], search: SearchOptions): Match {
  let match = start;
  for (let view = viewFor(match, 'open'); view.turn && !view.outcome; view = viewFor(match, 'open')) {
    const isDefender = view.contract && teamOf(view.turn) !== teamOf(view.contract.bidder);
    match = apply(match, chooseMove(view, { level: isDefender ? defenders : bidders, ...search }));
  }
  return match;
}

/** Plays the same contracts with each level on each side. */
export function reportMatchUps(contracts: readonly Match[], search: SearchOptions): void {
  for (const levels of MATCH_UPS) {
    const made = contracts.filter((match) => viewFor(playOut(match, levels, search), 'public').outcome === 'made');
    console.log(`    made by ${levels.join(' against ')}: ${made.length}`);
  }
}
