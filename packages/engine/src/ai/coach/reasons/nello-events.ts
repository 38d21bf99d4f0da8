// What can go differently after two plays in nello. The first trick that the bidder takes is the one that catches them.
import { beatersOf } from '../../../rules/beaters.ts';
import { type DominoIndex, has, indexesIn, only } from '../../../rules/domino-set.ts';
import type { SeatIndex } from '../../../rules/seats.ts';
import type { PlayChoice } from './choice.ts';
import type { Event, Tricks } from './facts.ts';
import { trickWith } from './play-events.ts';
import type { PlayedTrick } from './playouts.ts';

export type NelloKind =
  | 'caught-now'
  | 'caught-next'
  | 'kept-is-caught'
  | 'caught-with'
  | 'kept-catches'
  | 'catches-with'
  | 'kept-goes-over'
  | 'bidder-discards'
  | 'bidder-sheds'
  | 'takes-lead'
  | 'partner-leads';

type NelloEvent = Event<NelloKind>;

export const catchIn = (tricks: Tricks, bidder: SeatIndex): PlayedTrick | undefined =>
  tricks.find(({ winner }) => winner === bidder);

function forBidder({ mover, hand, played, kept, takers, provenLost }: PlayChoice): NelloEvent[] {
  const others = indexesIn(hand & ~only(played.better) & ~only(played.worse));
  return [
    {
      kind: 'caught-now',
      isGood: false,
      clarity: 1.2,
      happens: ([first]) => first!.winner === mover,
      proven: (side) => (has(takers, played[side]) ? (provenLost(side) === false ? true : undefined) : false),
    },
    {
      kind: 'kept-is-caught',
      isGood: false,
      clarity: 1,
      happens: (tricks, side) => catchIn(tricks, mover)?.best === kept[side],
    },
    ...others.map(
      (domino): NelloEvent => ({
        kind: 'caught-with',
        domino,
        isGood: false,
        clarity: 0.9,
        happens: (tricks) => catchIn(tricks, mover)?.best === domino,
      }),
    ),
  ];
}

function forDefender(choice: PlayChoice): NelloEvent[] {
  const { position, rankings, mover, partner, hand, unseen, played, kept, takers, isLead } = choice;
  const bidder = position.terms.declarer;
  const bidderIsWinning = !isLead && position.holder === bidder;
  const follows = ({ lead }: PlayedTrick, domino: DominoIndex) => has(rankings.followers[lead]!, domino);
  const catchesWith = (tricks: Tricks, domino: DominoIndex) => {
    const trick = catchIn(tricks, bidder);
    return trick !== undefined && trick.plays[mover] === domino && follows(trick, domino);
  };
  const events: NelloEvent[] = [
    {
      kind: 'caught-now',
      isGood: true,
      clarity: 1.2,
      happens: ([first]) => first!.winner === bidder,
      proven(side) {
        if (!bidderIsWinning) return undefined;
        if (has(takers, played[side])) return false;
        return choice.isLast ? true : undefined;
      },
    },
    {
      kind: 'caught-next',
      isGood: true,
      clarity: 0.5,
      happens: (tricks) => !!tricks[1] && catchIn(tricks, bidder) === tricks[1],
    },
    { kind: 'kept-catches', isGood: true, clarity: 0.9, happens: (tricks, side) => catchesWith(tricks, kept[side]) },
    {
      kind: 'kept-goes-over',
      isGood: false,
      clarity: 1,
      happens(tricks, side) {
        const trick = trickWith(tricks, kept[side]);
        if (trick?.best !== kept[side] || trick.leader === mover) return false;
        return (beatersOf(rankings, trick.lead, trick.plays[bidder]!) & trick.dominoes) === only(kept[side]);
      },
    },
    {
      kind: 'takes-lead',
      isGood: true,
      clarity: 0.5,
      happens: ([first]) => first!.winner === mover,
      proven: (side) => (has(takers, played[side]) ? undefined : false),
    },
    { kind: 'partner-leads', isGood: true, clarity: 0.35, happens: ([first]) => first!.winner === partner },
    ...indexesIn(hand & ~only(played.better) & ~only(played.worse)).map(
      (domino): NelloEvent => ({
        kind: 'catches-with',
        domino,
        isGood: true,
        clarity: 0.7,
        happens: (tricks) => catchesWith(tricks, domino),
      }),
    ),
    ...indexesIn(unseen).map(
      (domino): NelloEvent => ({
        kind: 'bidder-sheds',
        domino,
        isGood: false,
        clarity: 0.8,
        happens: ([first]) => first!.plays[bidder] === domino && first!.winner !== bidder,
      }),
    ),
  ];
  if (isLead)
    events.push({
      kind: 'bidder-discards',
      isGood: false,
      clarity: 1,
      happens: ([first]) => !follows(first!, first!.plays[bidder]!),
    });
  return events;
}

export const nelloEvents = (choice: PlayChoice): NelloEvent[] => (choice.isBidding ? forBidder : forDefender)(choice);
