// What a view proves about the four hands. Only the rules are used: nothing is guessed from how well a seat bid or played.
import { SPECIAL_BIDS } from '../rules/bids.ts';
import { type DominoIndex, type DominoSet, has, indexesWhere, indexOf, only, setOf } from '../rules/domino-set.ts';
import type { Domino } from '../rules/dominoes.ts';
import { SEATS, type Seat } from '../rules/seats.ts';
import { NO_LEAD, playable, tablesFor } from '../rules/tables.ts';
import { playsIn } from './history.ts';
import type { View } from './view.ts';

/** A play that would have been illegal if its seat had held any of `lacks`. */
export interface RevealingPlay {
  readonly domino: Domino;
  /** Counted from 1. */
  readonly trickNumber: number;
  readonly lacks: DominoSet;
}

export interface SeatKnowledge {
  readonly seat: Seat;
  /** What the seat still holds, if the view shows that. */
  readonly shown: DominoSet | null;
  /** How many dominoes it still holds. */
  readonly size: number;
  readonly played: DominoSet;
  readonly revealingPlays: readonly RevealingPlay[];
  /** The fewest doubles that it was dealt, which a splash or plunge proves even if it was outbid. */
  readonly leastDoubles: number;
}

function revealingPlaysOf(seat: Seat, { contract, tricks, trick }: View): RevealingPlay[] {
  if (!contract?.declaration) return [];
  const tables = tablesFor(contract.declaration);
  return [...tricks.map(({ plays }) => plays), trick].flatMap((plays, trickIndex) => {
    const place = plays.findIndex((play) => play.seat === seat);
    if (place === -1) return [];
    const { domino } = plays[place]!;
    const lead = place === 0 ? NO_LEAD : indexOf(plays[0]!.domino);
    const index = indexOf(domino);
    const forbidsIt = (other: DominoIndex) => !has(playable(tables, only(index) | only(other), lead), index);
    const lacks = indexesWhere(forbidsIt);
    return lacks ? [{ domino, trickNumber: trickIndex + 1, lacks }] : [];
  });
}

function leastDoublesOf(seat: Seat, { bids }: View): number {
  const call = bids.find((each) => each.seat === seat);
  return call?.type === 'bid' && call.special ? SPECIAL_BIDS[call.special].doubles : 0;
}

/** What is known of each seat, by seat index. */
export function knowledgeOf(view: View): SeatKnowledge[] {
  const plays = playsIn(view);
  return SEATS.map((seat) => {
    const hand = view.hands[seat];
    return {
      seat,
      shown: hand ? setOf(hand) : null,
      size: view.handSizes[seat],
      played: setOf(plays.filter((play) => play.seat === seat).map(({ domino }) => domino)),
      revealingPlays: revealingPlaysOf(seat, view),
      leastDoubles: leastDoublesOf(seat, view),
    };
  });
}
