// Which domino to try first. A wrong guess here costs time, never exactness.
import { beatersOf, beatersOfLead } from '../rules/beaters.ts';
import {
  COUNT,
  DOUBLES,
  type DominoIndex,
  type DominoSet,
  FIVES,
  lowest,
  sizeOf,
  TENS,
  withoutLowest,
} from '../rules/domino-set.ts';
import { acrossFrom, leftOf, rightOf, type SeatIndex } from '../rules/seats.ts';
import { repliesTo, type SearchTables } from './search-tables.ts';

const COUNT_DOMINOES = FIVES | TENS;

// What speaks for a lead. These weights were tuned for the fewest steps over random deals.
const WINS_ITSELF = 36;
const PARTNER_WINS = 40;
const PARTNER_ADDS_COUNT = 8;
const WORKED_LAST_TIME = 10;
const EACH_POINT_WON = 2;
const EACH_POINT_LOST = -4;
const EACH_REPLY = -11;

/** How likely a lead is to settle the search soon. `lastGood` is the lead that last did so for this seat. */
export function leadPromise(
  tables: SearchTables,
  held: Int32Array,
  seat: SeatIndex,
  lead: DominoIndex,
  lastGood: DominoIndex,
): number {
  const suit = tables.followers[lead]!;
  const replies = repliesTo(suit, held[leftOf(seat)]!) | repliesTo(suit, held[rightOf(seat)]!);
  const partners = repliesTo(suit, held[acrossFrom(seat)]!);
  const promise = EACH_REPLY * sizeOf(replies) + (lead === lastGood ? WORKED_LAST_TIME : 0);
  let overAll = beatersOfLead(tables, lead);
  if ((overAll & replies) === 0) {
    return promise + WINS_ITSELF + EACH_POINT_WON * COUNT[lead]! + (partners & COUNT_DOMINOES ? PARTNER_ADDS_COUNT : 0);
  }
  for (let rest = overAll & replies; rest; rest = withoutLowest(rest)) overAll &= beatersOf(tables, lead, lowest(rest));
  return promise + (overAll & partners ? PARTNER_WINS + EACH_POINT_WON * COUNT[lead]! : EACH_POINT_LOST * COUNT[lead]!);
}

const cheapest = (set: DominoSet, trumps: DominoSet): DominoIndex =>
  lowest(set & ~trumps & ~DOUBLES || set & ~trumps || set & ~DOUBLES || set);

/** Wins the trick with all the count it can, or else loses it with the least, making the next seat overtake. */
export function likeliestFollow(
  untried: DominoSet,
  winning: DominoSet,
  takers: DominoSet,
  trumps: DominoSet,
): DominoIndex {
  const wins = untried & winning;
  if (wins) return cheapest(wins & TENS || wins & FIVES || wins, trumps);
  const leastCount = untried & ~COUNT_DOMINOES || untried & FIVES || untried;
  return cheapest(leastCount & takers & ~trumps || leastCount, trumps);
}
