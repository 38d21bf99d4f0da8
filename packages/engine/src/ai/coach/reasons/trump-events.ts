// What can go differently after two declarations.
import type { View } from '../../../match/view.ts';
import { ALL_POINTS } from '../../../rules/bids.ts';
import { type Declaration, DIFFERENCES } from '../../../rules/declarations.ts';
import { COUNT_DOMINOES, type DominoIndex, has, indexesIn, setOf } from '../../../rules/domino-set.ts';
import { seatIndex } from '../../../rules/seats.ts';
import { rankingsFor } from '../../rankings.ts';
import type { Event, Tricks } from './facts.ts';
import { catchIn } from './nello-events.ts';
import { getsTrumped, trickWith } from './play-events.ts';
import { type Alternative, type BySide, bySide } from './playouts.ts';

export type TrumpKind =
  'loses-first-trick' | 'loses-to-trump' | 'trumped' | 'lead-loses' | 'loses-count' | 'caught-with';

type TrumpEvent = Event<TrumpKind>;

export function trumpEvents(view: View, declarations: BySide<Declaration>): TrumpEvent[] {
  const mover = seatIndex(view.turn!);
  const hand = setOf(view.hands[view.turn!]!);
  const rankings = bySide((side) => rankingsFor(declarations[side], view.rules));
  const isNello = bySide((side) => !!DIFFERENCES[declarations[side]].nello);
  // In sevens nobody chooses what to lead, so no lead is to blame.
  const isSevens = declarations.worse === 'sevens';
  const forEachOwn = (event: (domino: DominoIndex) => TrumpEvent) => indexesIn(hand).map(event);
  /** An event that is a fault only in a hand where the bidders want tricks. */
  const unlessNello = (happens: TrumpEvent['happens']) => ({
    isGood: false,
    happens: (tricks: Tricks, side: Alternative) => !isNello[side] && happens(tricks, side),
    proven: (side: Alternative) => (isNello[side] ? false : undefined),
  });

  if (isNello.worse)
    return forEachOwn((domino) => ({
      kind: 'caught-with',
      domino,
      isGood: false,
      clarity: 1,
      happens: (tricks, side) => isNello[side] && catchIn(tricks, mover)?.best === domino,
      proven: (side) => (isNello[side] ? undefined : false),
    }));

  const events: TrumpEvent[] = [
    { kind: 'loses-first-trick', clarity: 0.8, ...unlessNello(([first]) => !first!.isOurs) },
    ...(isSevens ? [] : indexesIn(hand)).map(
      (domino): TrumpEvent => ({
        kind: 'lead-loses',
        domino,
        clarity: 0.9,
        ...unlessNello((tricks) => tricks.some(({ lead, isOurs }) => lead === domino && !isOurs)),
      }),
    ),
    ...forEachOwn((domino) => ({
      kind: 'trumped',
      domino,
      isGood: false,
      clarity: 0.9,
      happens: (tricks, side) => getsTrumped(rankings[side], tricks, domino),
      proven: (side) => (rankings[side].trumps && !has(rankings[side].trumps, domino) ? undefined : false),
    })),
    {
      kind: 'loses-to-trump',
      isGood: false,
      clarity: rankings.better.trumps ? 1 : 0.7,
      happens: (tricks, side) => tricks.some(({ best, isOurs }) => !isOurs && has(rankings[side].trumps, best)),
      proven: (side) => (rankings[side].trumps ? undefined : false),
      culprit: (tricks, side) => tricks.find(({ best, isOurs }) => !isOurs && has(rankings[side].trumps, best))?.best,
    },
  ];
  if (view.contract!.amount >= ALL_POINTS) return events;
  const ofCount = indexesIn(COUNT_DOMINOES).map(
    (domino): TrumpEvent => ({
      kind: 'loses-count',
      domino,
      isGood: false,
      clarity: 1,
      happens: (tricks) => trickWith(tricks, domino)?.isOurs === false,
    }),
  );
  return [...events, ...ofCount];
}
