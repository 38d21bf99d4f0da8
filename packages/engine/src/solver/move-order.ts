// Move ordering for the alpha-beta search. A wrong guess here costs time, but never changes the result.
import {
  COUNT,
  COUNT_DOMINOES,
  DOUBLES,
  type DominoIndex,
  type DominoSet,
  FIVES,
  highest,
  sizeOf,
  TENS,
} from '../rules/domino-set.ts';
import { HAND_SIZE } from '../rules/dominoes.ts';
import { NO_LEAD } from '../rules/tables.ts';
import { beatersOfAll, repliesTo, type SearchTables } from './search-tables.ts';

// The weights that score a lead. They were tuned to search the fewest nodes over random deals.
const BEST_BEFORE = 1000;
const WINS_ITSELF = 36;
const PARTNER_WINS = 40;
const PARTNER_ADDS_COUNT = 8;
const WORKED_LAST_TIME = 10;
const EACH_POINT_WON = 2;
const EACH_POINT_LOST = -4;
const EACH_REPLY = -11;

/** The lead of each hand that last caused a cutoff (the killer move). */
let goodLeads: DominoSet = 0;
/** By the size of the hand, the leads of the node being searched. No two nodes on one line have hands of one size. */
const leadLists = Array.from({ length: HAND_SIZE + 1 }, () => new Int32Array(HAND_SIZE + 1));
const scores = new Int32Array(HAND_SIZE);

export function noteGoodLead(own: DominoSet, lead: DominoIndex): void {
  goodLeads = (goodLeads & ~own) | (1 << lead);
}

/** Scores how likely a lead is to cause a cutoff. */
function scoreOfLead(
  tables: SearchTables,
  lead: DominoIndex,
  left: DominoSet,
  partner: DominoSet,
  right: DominoSet,
): number {
  const suit = tables.followers[lead]!;
  const replies = repliesTo(suit, left) | repliesTo(suit, right);
  const partners = repliesTo(suit, partner);
  const threats = replies & tables.overLead[lead]!;
  const score = EACH_REPLY * sizeOf(replies);
  const count = COUNT[lead]!;
  if (threats === 0) {
    return score + WINS_ITSELF + EACH_POINT_WON * count + (partners & COUNT_DOMINOES ? PARTNER_ADDS_COUNT : 0);
  }
  const partnerWins = (beatersOfAll(tables, lead, threats) & partners) !== 0;
  return score + (partnerWins ? PARTNER_WINS + EACH_POINT_WON * count : EACH_POINT_LOST * count);
}

/** The leads in the order to try them, ending with `NO_LEAD`. The list is valid while this node is being searched. */
export function orderLeads(
  tables: SearchTables,
  own: DominoSet,
  left: DominoSet,
  partner: DominoSet,
  right: DominoSet,
  bestBefore: DominoIndex,
): Int32Array {
  const leads = leadLists[sizeOf(own)]!;
  let listed = 0;
  for (let rest = own; rest; ) {
    const lead = highest(rest);
    rest ^= 1 << lead;
    const bonus = goodLeads & (1 << lead) ? WORKED_LAST_TIME : 0;
    const score = lead === bestBefore ? BEST_BEFORE : scoreOfLead(tables, lead, left, partner, right) + bonus;
    // This is an insertion sort.
    let at = listed++;
    for (; at > 0 && scores[at - 1]! < score; at--) {
      scores[at] = scores[at - 1]!;
      leads[at] = leads[at - 1]!;
    }
    scores[at] = score;
    leads[at] = lead;
  }
  leads[listed] = NO_LEAD;
  return leads;
}

/**
 * The domino to try first when following. It wins the trick with as much count as possible. If it cannot win, it gives
 * up the least count, and prefers a domino that the next seat has to overtake.
 */
export function likeliestFollow(
  untried: DominoSet,
  winning: DominoSet,
  takers: DominoSet,
  trumps: DominoSet,
): DominoIndex {
  const wins = untried & winning;
  let likely: DominoSet;
  if (wins) {
    likely = wins & TENS || wins & FIVES || wins;
  } else {
    const leastCount = untried & ~COUNT_DOMINOES || untried & FIVES || untried;
    likely = leastCount & takers & ~trumps || leastCount;
  }
  // Of those, it spends a trump or a double last, and otherwise the lowest first.
  likely = likely & ~trumps || likely;
  likely = likely & ~DOUBLES || likely;
  return highest(likely & -likely);
}
