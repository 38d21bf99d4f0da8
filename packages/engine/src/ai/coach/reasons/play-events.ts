// What can go differently after two plays, in a hand where the bidders want tricks.
import { beatersOf, beatersOfLead } from '../../../rules/beaters.ts';
import {
  COUNT,
  COUNT_DOMINOES,
  countIn,
  type DominoIndex,
  has,
  highest,
  indexesIn,
  only,
  TENS,
} from '../../../rules/domino-set.ts';
import type { Rankings } from '../../rankings.ts';
import type { PlayChoice } from './choice.ts';
import type { Event, Tricks } from './facts.ts';
import type { Alternative, PlayedTrick } from './playouts.ts';

export type PlayKind =
  | 'loses-trick'
  | 'draws-count'
  | 'drops-count'
  | 'gives-count'
  | 'takes-lead'
  | 'partner-leads'
  | 'pulls-partners-trump'
  | 'loses-next-trick'
  | 'kept-wins'
  | 'kept-wins-count'
  | 'kept-loses'
  | 'wins'
  | 'wins-count'
  | 'trumped'
  | 'forced-out'
  | 'saves-count'
  | 'loses-count'
  | 'catches'
  | 'later-lead-loses'
  | 'loses-to-trump'
  | 'trumps-in'
  | 'opponents-trump-in'
  | 'gets-back-in'
  | 'partner-wins';

type PlayEvent = Event<PlayKind>;

export const trickWith = (tricks: Tricks, domino: DominoIndex): PlayedTrick | undefined =>
  tricks.find(({ dominoes }) => has(dominoes, domino));

const isTrumpedIn = ({ trumps }: Rankings, { lead, best }: PlayedTrick): boolean =>
  has(trumps, best) && !has(trumps, lead);

/** Whether a domino was the highest of the suit led, and lost to an opponent's trump. */
export function getsTrumped(rankings: Rankings, tricks: Tricks, domino: DominoIndex): boolean {
  const trick = trickWith(tricks, domino);
  if (!trick || trick.isOurs || !isTrumpedIn(rankings, trick)) return false;
  const suit = rankings.followers[trick.lead]!;
  return has(suit, domino) && !(beatersOf(rankings, trick.lead, domino) & suit & trick.dominoes);
}

/** The clarity of an event that is true but would mislead, so that it is told only if nothing else can be. */
const LAST_RESORT = 0.05;

/**
 * Whether the better play is a lead that can be beaten in its suit. Such a lead loses its trick now instead of later, so
 * it earns no credit for losing fewer of the later tricks.
 */
const onlyMovesTheLoss = ({ isLead, rankings, played, unseen }: PlayChoice): boolean =>
  isLead && (beatersOfLead(rankings, played.better) & rankings.followers[played.better]! & unseen) !== 0;

const inLaterTrick = (tricks: Tricks, holds: (trick: PlayedTrick) => boolean) =>
  tricks.some((trick, place) => place > 0 && holds(trick));

function onThisTrick(choice: PlayChoice): PlayEvent[] {
  const { mover, partner, hand, unseen, played, isLead, countMatters, provenLost, isTrump, takers } = choice;
  /** The count that is played to this trick from the move onwards. */
  const addedCount = ([first]: Tricks) => first!.dominoes & (hand | unseen) & COUNT_DOMINOES;
  const culprit = (tricks: Tricks) => highest(addedCount(tricks) & TENS || addedCount(tricks));
  const events: PlayEvent[] = [
    {
      kind: 'loses-trick',
      isGood: false,
      clarity: 1,
      happens: ([first]) => !first!.isOurs,
      proven: provenLost,
      culprit: ([first]) => first!.best,
    },
    {
      kind: 'takes-lead',
      isGood: true,
      clarity: 0.6,
      happens: ([first]) => first!.winner === mover,
      proven: (side) => {
        if (!has(takers, played[side])) return false;
        return provenLost(side) === false && !choice.partnerIsToPlay ? true : undefined;
      },
    },
    {
      kind: 'partner-leads',
      isGood: true,
      clarity: 0.55,
      happens: ([first]) => first!.winner === partner,
      proven: (side) => {
        if (!choice.isPartners) return undefined;
        if (has(takers, played[side])) return false;
        return provenLost(side) === false ? true : undefined;
      },
    },
    {
      kind: 'loses-next-trick',
      isGood: false,
      clarity: onlyMovesTheLoss(choice) ? LAST_RESORT : 0.4,
      happens: ([, next]) => next?.isOurs === false,
    },
  ];
  if (isLead && isTrump(played.worse) && !isTrump(played.better)) {
    const happens = ([first]: Tricks) => isTrump(first!.plays[partner]!) && first!.winner !== partner;
    events.push({ kind: 'pulls-partners-trump', isGood: false, clarity: 0.6, happens });
  }
  if (countMatters && !COUNT[played.better]) {
    const happens = (tricks: Tricks) => tricks[0]!.isOurs && addedCount(tricks) !== 0;
    events.push({ kind: 'draws-count', isGood: true, clarity: 0.9, happens, culprit });
  }
  if (countMatters && COUNT[played.worse]! > COUNT[played.better]!)
    events.push({
      kind: 'gives-count',
      isGood: false,
      clarity: 0.7,
      // A domino that is not count may still draw some from those who play after it.
      happens: (tricks) => !tricks[0]!.isOurs && countIn(addedCount(tricks)) >= COUNT[played.worse]!,
      proven: (side) => (side === 'worse' ? provenLost(side) || undefined : choice.isLast ? false : undefined),
    });
  if (countMatters && !COUNT[played.worse]) {
    const happens = (tricks: Tricks) => !tricks[0]!.isOurs && addedCount(tricks) !== 0;
    events.push({ kind: 'drops-count', isGood: false, clarity: 1, happens, culprit });
  }
  return events;
}

/** What becomes of the domino that each move keeps. */
function ofTheKept(choice: PlayChoice): PlayEvent[] {
  const { rankings, mover, played, kept, takers, isLead, countMatters, isTrump } = choice;
  const keptTrick = (tricks: Tricks, side: Alternative) => trickWith(tricks, kept[side]);
  const wins = (tricks: Tricks, side: Alternative) => keptTrick(tricks, side)?.best === kept[side];
  const countWon = (tricks: Tricks, side: Alternative) => keptTrick(tricks, side)!.dominoes & COUNT_DOMINOES;
  const events: PlayEvent[] = [];
  // A domino that could win now is not kept for its trick, which it would take either way.
  if (!isLead && (!has(takers, played.worse) || has(takers, played.better))) {
    // A lower trump may win more often than a higher, because of how the others then play, but nobody keeps it for that.
    const keepsLowerTrump = isTrump(played.worse) && has(beatersOfLead(rankings, played.worse), played.better);
    const clarity = keepsLowerTrump ? LAST_RESORT : 0.9;
    events.push({ kind: 'kept-wins', isGood: true, clarity, happens: wins });
    if (countMatters)
      events.push({
        kind: 'kept-wins-count',
        isGood: true,
        clarity,
        happens: (tricks, side) => wins(tricks, side) && countWon(tricks, side) !== 0,
        culprit: (tricks, side) => highest(countWon(tricks, side) & TENS || countWon(tricks, side)),
      });
  }
  if (!isLead)
    events.push({
      kind: 'kept-loses',
      isGood: false,
      clarity: 0.9,
      happens(tricks, side) {
        const trick = keptTrick(tricks, side);
        return trick?.leader === mover && !trick.isOurs;
      },
    });
  return events;
}

/** What becomes of one of the mover's dominoes. */
function ofOwnDomino(choice: PlayChoice, domino: DominoIndex): PlayEvent[] {
  const { rankings, played, takers, countMatters, isTrump, suitsOf } = choice;
  const isThird = domino !== played.better && domino !== played.worse;
  const events: PlayEvent[] = [];
  if (isThird || has(takers, domino)) {
    const wins = (tricks: Tricks) => trickWith(tricks, domino)?.best === domino;
    events.push({ kind: 'wins', domino, isGood: true, clarity: isThird ? 0.6 : 0.75, happens: wins });
    if (countMatters && domino !== played.better && !COUNT[domino]) {
      const happens = (tricks: Tricks) => wins(tricks) && (trickWith(tricks, domino)!.dominoes & COUNT_DOMINOES) !== 0;
      events.push({ kind: 'wins-count', domino, isGood: true, clarity: 0.7, happens });
    }
  }
  if (!isTrump(domino)) {
    const happens = (tricks: Tricks) => getsTrumped(rankings, tricks, domino);
    events.push({ kind: 'trumped', domino, isGood: false, clarity: 1.1, happens });
  }
  if (
    countMatters &&
    isThird &&
    COUNT[domino] &&
    suitsOf(domino).some((suit) => suitsOf(played.worse).includes(suit))
  ) {
    const happens = (tricks: Tricks) => {
      const trick = trickWith(tricks, domino);
      if (!trick || trick.isOurs || !trick.isForced || trick.lead === domino) return false;
      const pair = only(domino) | only(played.worse);
      return (rankings.followers[trick.lead]! & pair) === pair;
    };
    events.push({ kind: 'forced-out', domino, isGood: false, clarity: 1.1, happens });
  }
  return events;
}

/** Which side takes one count domino. */
function ofCount({ played, provenLost, hand }: PlayChoice, domino: DominoIndex): PlayEvent {
  if (domino === played.better)
    return {
      kind: 'saves-count',
      domino,
      isGood: true,
      clarity: 1.2,
      happens: (tricks) => trickWith(tricks, domino)?.isOurs === true,
      proven: (side) => (side === 'better' && provenLost(side) === false ? true : undefined),
    };
  return {
    kind: 'loses-count',
    domino,
    isGood: false,
    clarity: domino === played.worse ? 1.2 : has(hand, domino) ? 0.6 : 0.35,
    happens: (tricks) => trickWith(tricks, domino)?.isOurs === false,
    proven: (side) => (domino === played[side] && provenLost(side) ? true : undefined),
  };
}

/** Whether the mover takes someone else's count domino on a later trick. */
function catching({ mover }: PlayChoice, domino: DominoIndex): PlayEvent {
  return {
    kind: 'catches',
    domino,
    isGood: true,
    clarity: 0.9,
    happens: (tricks) => inLaterTrick(tricks, ({ winner, dominoes }) => winner === mover && has(dominoes, domino)),
    culprit: (tricks) => trickWith(tricks, domino)?.best,
  };
}

function onLaterTricks(choice: PlayChoice): PlayEvent[] {
  const { rankings, mover, partner, played, isLead, isTrump } = choice;
  const lostLead = (tricks: Tricks) =>
    tricks.find(({ leader, isOurs }, place) => place > 0 && leader === mover && !isOurs);
  const trumpedByMover = (tricks: Tricks) =>
    tricks.find((trick, place) => place > 0 && trick.winner === mover && isTrumpedIn(rankings, trick));
  const pullsTrumps = isLead && isTrump(played.better);
  return [
    {
      kind: 'trumps-in',
      isGood: true,
      clarity: 0.7,
      happens: (tricks) => trumpedByMover(tricks) !== undefined,
      culprit: (tricks) => trumpedByMover(tricks)?.best,
    },
    {
      kind: 'opponents-trump-in',
      isGood: false,
      clarity: pullsTrumps ? 1 : 0.6,
      happens: (tricks) => tricks.some((trick) => !trick.isOurs && isTrumpedIn(rankings, trick)),
    },
    {
      kind: 'loses-to-trump',
      isGood: false,
      clarity: 0.6,
      happens: (tricks) => tricks.some(({ isOurs, best }) => !isOurs && isTrump(best)),
    },
    {
      kind: 'later-lead-loses',
      isGood: false,
      clarity: onlyMovesTheLoss(choice) ? LAST_RESORT : 0.6,
      happens: (tricks) => lostLead(tricks) !== undefined,
      culprit: (tricks) => lostLead(tricks)?.lead,
    },
    {
      kind: 'gets-back-in',
      isGood: true,
      clarity: 0.5,
      happens: (tricks) => inLaterTrick(tricks, ({ winner }) => winner === mover),
    },
    {
      kind: 'partner-wins',
      isGood: true,
      clarity: 0.4,
      happens: (tricks) => inLaterTrick(tricks, ({ winner }) => winner === partner),
    },
  ];
}

export function playEvents(choice: PlayChoice): PlayEvent[] {
  const counters = choice.countMatters ? indexesIn(choice.position.unplayed & COUNT_DOMINOES) : [];
  return [
    ...onThisTrick(choice),
    ...ofTheKept(choice),
    ...indexesIn(choice.hand).flatMap((domino) => ofOwnDomino(choice, domino)),
    ...counters.map((domino) => ofCount(choice, domino)),
    ...counters.filter((domino) => has(choice.unseen, domino)).map((domino) => catching(choice, domino)),
    ...onLaterTricks(choice),
  ];
}
