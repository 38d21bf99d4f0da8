// Perfect-information Monte Carlo, the usual strong method for trick-taking games: imagine deals that fit the view,
// solve each with all hands open, and make the move that wins the most of them. It uses only the published library.
import {
  apply,
  type Declaration,
  endsOf,
  highBid,
  imagineDeal,
  isTrump,
  legalMoves,
  type Match,
  type Move,
  matchFrom,
  type Seat,
  seatAfter,
  teamOf,
  type View,
  viewFor,
} from '@42/engine';
import { solve } from '@42/engine/solver';

const DEALS_TO_PLAY = 40;
/** The auction solves whole hands, which take longest, and solves each once for every trump that it tries. */
const DEALS_TO_BID = 20;
const TRUMPS_TO_TRY = 2;
const CHANCE_TO_BID = 0.55;
const CHANCE_TO_RAISE_PARTNER = 0.8;

const imaginedMatches = (view: View, count: number, random: () => number): Match[] =>
  Array.from({ length: count }, () => matchFrom(view, imagineDeal(view, random)));

const bestBy = <Item>(items: readonly Item[], worth: (item: Item) => number): Item =>
  items.reduce((best, item) => (worth(item) > worth(best) ? item : best));

/** The declarer's longest suits. Between equal lengths it prefers one whose double it holds. */
function likelyTrumps(declaring: Match, seat: Seat): Move[] {
  const { hands, legal } = viewFor(declaring, seat);
  function length(declaration: Declaration): number {
    const trumps = hands[seat]?.filter((domino) => isTrump(domino, declaration)) ?? [];
    return trumps.length + (trumps.map(endsOf).some(([high, low]) => high === low) ? 0.5 : 0);
  }
  return legal
    .filter((move) => move.type === 'declare')
    .toSorted((one, other) => length(other.declaration) - length(one.declaration))
    .slice(0, TRUMPS_TO_TRY);
}

/** The trump that makes the bid in the most of these matches, in all of which `seat` is about to name one. */
function bestTrump(matches: readonly Match[], seat: Seat): { move: Move; chance: number } {
  const tried = likelyTrumps(matches[0] as Match, seat).map((move) => {
    const made = matches.filter((match) => solve(apply(match, move)).some((lead) => lead.made));
    return { move, chance: made.length / matches.length };
  });
  return bestBy(tried, ({ chance }) => chance);
}

/** The match once everyone who has yet to call has passed. */
function passedOut(match: Match): Match {
  const [first] = legalMoves(match);
  return first?.type === 'pass' ? passedOut(apply(match, first)) : match;
}

/** Makes the least bid if it is likely enough to be made. It never bids a variant, or more than one mark. */
function chooseCall(view: View, seat: Seat, random: () => number): Move {
  const [passOrForcedBid, leastBid] = view.legal as [Move, Move];
  if (passOrForcedBid.type !== 'pass' || leastBid.type !== 'bid' || leastBid.amount > 42) return passOrForcedBid;
  const won = imaginedMatches(view, DEALS_TO_BID, random).map((match) => passedOut(apply(match, leastBid)));
  const wanted = highBid(view.bids)?.seat === seatAfter(seat, 2) ? CHANCE_TO_RAISE_PARTNER : CHANCE_TO_BID;
  return bestTrump(won, seat).chance >= wanted ? leastBid : passOrForcedBid;
}

/** Plays the domino that wins the hand in the most deals. Between equals, it goes by the points. */
function choosePlay(view: View, seat: Seat, random: () => number): Move {
  const { bidder, sittingOut } = view.contract as NonNullable<View['contract']>;
  const isBidding = teamOf(seat) === teamOf(bidder);
  // In nello it is the defenders who want the bidder to take points.
  const wantsPoints = sittingOut ? !isBidding : isBidding;
  const solved = imaginedMatches(view, DEALS_TO_PLAY, random).flatMap((match) => solve(match));
  const tallies = view.legal
    .filter((move) => move.type === 'play')
    .map((move) => {
      const endings = solved.filter(({ domino }) => domino === move.domino);
      const wins = endings.filter(({ made }) => made === isBidding).length;
      const points = endings.reduce((sum, ending) => sum + ending.points, 0);
      return { move, wins, gain: wantsPoints ? points : -points };
    });
  const mostWins = Math.max(...tallies.map(({ wins }) => wins));
  const winners = tallies.filter(({ wins }) => wins === mostWins);
  return bestBy(winners, ({ gain }) => gain).move;
}

export function pimc(view: View, random: () => number): Move {
  const [first, second] = view.legal as [Move, ...Move[]];
  const { seat } = first;
  if (!second) return first;
  if (view.phase === 'bidding') return chooseCall(view, seat, random);
  if (view.phase === 'declaring') return bestTrump(imaginedMatches(view, DEALS_TO_BID, random), seat).move;
  return choosePlay(view, seat, random);
}
