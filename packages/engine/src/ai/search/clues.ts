import { shakerIsForced, standingAmount } from '../../match/auction.ts';
import { playsIn } from '../../match/history.ts';
import type { View } from '../../match/view.ts';
import { ALL_POINTS, LOWEST_BID, SPECIAL_BIDS } from '../../rules/bids.ts';
import { DOUBLES, type DominoSet, indexOf, isSingle, sizeOf } from '../../rules/domino-set.ts';
import { targetOf } from '../../rules/goals.ts';
import { partnerOf, type SeatIndex, sameSide, seatIndex } from '../../rules/seats.ts';
import { chanceWanted } from '../auction/ordinary-bidding.ts';
import { Prospects } from '../auction/prospects.ts';
import { isPlausible } from '../learnt/hand-judge.ts';
import { sigmoid } from '../learnt/network.ts';
import { networks } from '../learnt/networks.ts';
import { type ContractTerms, openingOf, Position } from '../position.ts';
import { ordinaryPlayerOf } from './ordinary-player.ts';

/** Something that a seat did, and how likely it was to do so with any seven dominoes: from 0 to 1. */
export interface Clue {
  readonly seat: SeatIndex;
  likelihood(dealt: DominoSet): number;
}

// People do not play exactly as the networks predict, so every likelihood here is softened.
/** How much players' estimates of a hand's chance vary when they decide whether to bid. */
const BIDDING_SPREAD = 0.09;
/** How much players' estimates of a hand's chance vary when they choose among trumps. */
const DECLARING_SPREAD = 0.07;
const CHANCE_OF_PASSING_ANYWAY = 0.2;
/** An opponent may bid blind, so even a very high bid does not prove a good hand. Partner is trusted. */
const CHANCE_OF_BIDDING_BLIND = 0.02;
/** The chance that people want before they bid more than they need to. */
const CHANCE_TO_JUMP = 0.72;
const IMPLAUSIBLE_LIKELIHOOD = 1e-4;

const wouldBid = (chance: number, wanted: number) => sigmoid((chance - wanted) / BIDDING_SPREAD);

/** The clues from the declarer's bid and trump. The first is cheap to compute, and rules out most hands. */
function contractClues({ contract, bids, rules }: View, prospects: Prospects): Clue[] {
  if (!contract?.declaration) return [];
  const { declaration, declarer, amount, special } = contract;
  const seat = seatIndex(declarer);
  const supported = special !== null;
  const target = targetOf(amount);
  const earlier = bids.slice(
    0,
    bids.findIndex((call) => call.seat === contract.bidder),
  );
  const hadNoChoice = supported || (shakerIsForced(rules, earlier) && amount <= ALL_POINTS);
  const wanted = chanceWanted(declarer, earlier);
  const chanceOf = (hand: DominoSet) => networks().judge.chance(hand, declaration, target, supported, rules);
  const worthBidding = (hand: DominoSet) => {
    if (!isPlausible(hand, declaration)) return IMPLAUSIBLE_LIKELIHOOD;
    return hadNoChoice ? 1 : wouldBid(chanceOf(hand), wanted);
  };
  const bestTrump = (hand: DominoSet) => {
    if (!isPlausible(hand, declaration)) return 1;
    const shortfall = prospects.of(hand, earlier, amount, supported).chance - chanceOf(hand);
    return Math.exp(-Math.max(0, shortfall) / DECLARING_SPREAD);
  };
  return [worthBidding, bestTrump].map((likelihood) => ({ seat, likelihood }));
}

/** The clues from the calls. Once trump is named, `contractClues` covers the declarer's bid instead. */
function callClues({ contract, bids, rules, turn }: View, prospects: Prospects): Clue[] {
  return bids.flatMap((call, place) => {
    if (call.assumed) return [];
    const earlier = bids.slice(0, place);
    const wanted = chanceWanted(call.seat, earlier);
    const clue = (likelihood: Clue['likelihood']) => [{ seat: seatIndex(call.seat), likelihood }];
    const least = Math.max(LOWEST_BID, standingAmount(earlier) + 1);
    if (call.type === 'pass') {
      if (least > ALL_POINTS) return [];
      const isTempted = (hand: DominoSet) => wouldBid(prospects.of(hand, earlier, least).chance, wanted);
      return clue((hand) => 1 - (1 - CHANCE_OF_PASSING_ANYWAY) * isTempted(hand));
    }
    if (call.special) return [];
    if (shakerIsForced(rules, earlier) || (contract?.declaration && call.seat === contract.declarer)) return [];
    const needed = call.amount > least && call.amount !== ALL_POINTS ? Math.max(wanted, CHANCE_TO_JUMP) : wanted;
    const blind = call.seat === partnerOf(turn!) ? 0 : CHANCE_OF_BIDDING_BLIND;
    return clue((hand) => Math.max(blind, wouldBid(prospects.of(hand, earlier, call.amount).chance, needed)));
  });
}

/**
 * The rules require doubles for a plunge or a splash, so these clues rule out every deal in which the bidder lacks
 * them.
 */
function doublesClues({ bids }: View): Clue[] {
  return bids.flatMap((call) => {
    if (call.type !== 'bid' || !call.special) return [];
    const { doubles } = SPECIAL_BIDS[call.special];
    return [{ seat: seatIndex(call.seat), likelihood: (hand) => Number(sizeOf(hand & DOUBLES) >= doubles) }];
  });
}

/**
 * The model that explains a seat's plays. Partner is modelled by the strong policy. The opponents are modelled as
 * ordinary players, whose probabilities are already spread out and so need less softening.
 */
function playerModelFor(isOpponent: boolean, terms: ContractTerms) {
  const { policy } = networks();
  if (!isOpponent) return { players: [policy], temperature: 1.5, atRandom: 0.1 };
  // In nello the rules of thumb are too rigid to explain a strong player, so they are mixed with the policy.
  const players = terms.nello ? [ordinaryPlayerOf(terms), policy] : [ordinaryPlayerOf(terms)];
  return { players, temperature: 1.15, atRandom: 0.05 };
}

function playClues(view: View): Clue[] {
  if (view.phase !== 'playing' || view.contract!.declaration === 'sevens') return [];

  const position = openingOf(view);
  return playsIn(view).map((play) => {
    const seat = position.turn;
    const domino = indexOf(play.domino);
    const then = new Position(position.terms).resume(position);
    const { players, temperature, atRandom } = playerModelFor(!sameSide(seat, seatIndex(view.turn!)), position.terms);
    position.play(domino);
    const likelihood = (dealt: DominoSet) => {
      then.hands[seat] = dealt & then.unplayed;
      const { legal } = then;
      if (isSingle(legal)) return 1;
      let chance = 0;
      for (const player of players) {
        player.weigh(then, legal, temperature);
        chance += player.chances[domino]! / players.length;
      }
      return (1 - atRandom) * chance + atRandom / sizeOf(legal);
    };
    return { seat, likelihood };
  });
}

/**
 * What the other seats' moves reveal about their hands. The clues that rule out the most deals for the least work come
 * first.
 */
export function cluesIn(view: View): Clue[] {
  const prospects = new Prospects(view.rules, networks().judge);
  const declarers = contractClues(view, prospects);
  const clues = [
    ...doublesClues(view),
    ...declarers.slice(0, 1),
    ...playClues(view),
    ...declarers.slice(1),
    ...callClues(view, prospects),
  ];
  return clues.filter(({ seat }) => seat !== seatIndex(view.turn!));
}
