// Whether opponents who bid with no regard to their hands can bait the bot. Everyone plays as the bot at effort 0.
import {
  apply,
  createMatch,
  type Match,
  type Move,
  PRESETS,
  randomDeal,
  seatAfter,
  seededRandom,
  teamOf,
  type View,
  viewFor,
} from '@42/engine';
import { chooseMove } from '@42/engine/ai';
import { ALL_POINTS } from '@42/engine/internal';
import { meanWithMargin } from './figures.ts';
import { marksFrom } from './true-deals.ts';

type Caller = (view: View) => Move | undefined;

const random = seededRandom(12);

const passes: Caller = () => undefined;
const bidOf = ({ legal }: View, isWanted: (amount: number) => boolean) =>
  legal.find((move) => move.type === 'bid' && isWanted(move.amount));

/** Each makes its call from east, and west passes. */
const OPPONENTS: Record<string, Caller> = {
  'bids 40 blind': (view) => bidOf(view, (amount) => amount === 40),
  'always bids the least': (view) => bidOf(view, (amount) => amount <= ALL_POINTS),
  'never bids': passes,
};

const CALLERS: Record<string, Caller> = {
  challenging: (view) => chooseMove(view, { level: 'challenging', random }),
  'at effort 0': (view) => chooseMove(view, { level: 'challenging', random, effort: 0 }),
  'always passing': passes,
};

function afterAuction(dealt: Match, caller: Caller, opponent: Caller): Match {
  let match = dealt;
  for (let view = viewFor(match, 'open'); view.turn && view.phase === 'bidding'; view = viewFor(match, 'open')) {
    const callerOf = teamOf(view.turn) === 'north-south' ? caller : view.turn === 'east' ? opponent : passes;
    match = apply(match, (callerOf(view) ?? view.legal[0]) as Move);
  }
  return match;
}

export function reportOddBidders(size: number): void {
  console.log('  Marks a hand under Family rules, against an opponent who');
  const deals = Array.from({ length: size }, (_, deal) =>
    apply(createMatch(PRESETS.family, seatAfter('north', deal)), randomDeal(random)),
  );
  for (const [habit, opponent] of Object.entries(OPPONENTS)) {
    const results = Object.entries(CALLERS).map(([name, caller]) => {
      const marks = deals.map((dealt) => marksFrom(afterAuction(dealt, caller, opponent), 'north-south', random));
      return `${name} ${meanWithMargin(marks)}`;
    });
    console.log(`    ${habit}: ${results.join(', ')}`);
  }
}
