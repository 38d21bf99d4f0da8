// The reason for one play or declaration against another: the facts are found first, and worded last.

import type { MoveOf } from '../../../match/state.ts';
import type { View } from '../../../match/view.ts';
import { ALL_POINTS } from '../../../rules/bids.ts';
import { teamOf } from '../../../rules/seats.ts';
import { percent } from '../../../text.ts';
import { choiceBetween } from './choice.ts';
import { tellingFact } from './facts.ts';
import { countInWords, declarationName, joinSentences, type Sentences } from './names.ts';
import { nelloEvents } from './nello-events.ts';
import { nelloFactInWords } from './nello-words.ts';
import { playEvents } from './play-events.ts';
import { playFactInWords } from './play-words.ts';
import {
  type BySide,
  bySide,
  errorOf,
  meanOf,
  type PlayedMove,
  type Playouts,
  swapped,
  swingIn,
  type Trial,
} from './playouts.ts';
import { trumpEvents } from './trump-events.ts';
import { edgeInWords, trumpFactInWords } from './trump-words.ts';

export interface Comparison {
  readonly reason: string;
  /** The chance that the bid is made after the better move, as the reason gives it. */
  readonly chance: number;
  /** How much more the better move is worth in the reason's own deals. Winning a mark and not losing it is worth 2. */
  readonly lead: number;
  /** Whether the reason names something that follows one move more often than the other. */
  readonly hasCause: boolean;
}

/** Chances that lie within this many percentage points of each other are close. */
const CLOSE = 2;
/** A gap smaller than this many standard errors may be sampling noise. */
const NOISE_STANDARD_ERRORS = 3;
const HOPELESS = 0.015;

const moveName = (move: PlayedMove) =>
  move.type === 'play' ? `the ${move.domino}` : declarationName(move.declaration);

function whyThePlay(view: View, moves: BySide<MoveOf<'play'>>, trials: readonly Trial[]): Sentences {
  const dominoes = bySide((side) => moves[side].domino);
  const choice = choiceBetween(view, dominoes);
  if (choice.position.terms.nello) {
    const fact = tellingFact(trials, nelloEvents(choice));
    return fact ? nelloFactInWords(choice, fact) : [];
  }
  const fact = tellingFact(trials, playEvents(choice));
  const betterLoses = meanOf(trials, ({ better }) => Number(!better.tricks[0]!.isOurs));
  return fact ? playFactInWords(choice, fact, betterLoses) : [];
}

function whyTheTrump(view: View, moves: BySide<MoveOf<'declare'>>, trials: readonly Trial[]): Sentences {
  const declarations = bySide((side) => moves[side].declaration);
  const fact = tellingFact(trials, trumpEvents(view, declarations));
  return [edgeInWords(view, declarations, fact?.domino), ...(fact ? trumpFactInWords(view, declarations, fact) : [])];
}

/** What makes one move better than another. It is empty if nothing that happens tells them apart. */
function causeOf(playouts: Playouts, moves: BySide<PlayedMove>): string {
  const trials = playouts.trialsOf(moves);
  return joinSentences(
    moves.better.type === 'play'
      ? whyThePlay(playouts.view, moves as BySide<MoveOf<'play'>>, trials)
      : whyTheTrump(playouts.view, moves as BySide<MoveOf<'declare'>>, trials),
  );
}

function tieInWords(chances: BySide<number>, names: BySide<string>): string {
  if (Math.min(chances.better, chances.worse) > 1 - HOPELESS)
    return `The hand is as good as won, with ${names.better} or ${names.worse}.`;
  if (Math.max(chances.better, chances.worse) < HOPELESS)
    return `The hand is as good as lost, with ${names.better} or ${names.worse}.`;
  return `It is too close to call between ${names.better} and ${names.worse}.`;
}

/** Says why one play or declaration does better than another, and gives the two chances. */
export function compareMoves(playouts: Playouts, moves: BySide<PlayedMove>): Comparison {
  const { view } = playouts;
  const trials = playouts.trialsOf(moves);
  const made = bySide((side) => playouts.chanceAfter(moves[side]));
  const isBidding = teamOf(view.turn!) === teamOf(view.contract!.bidder);
  const chances = bySide((side) => (isBidding ? made[side] : 1 - made[side]));
  const names = bySide((side) => moveName(moves[side]));
  const lead = meanOf(trials, swingIn);
  const gap = Math.round(100 * chances.better) - Math.round(100 * chances.worse);
  const scoresPoints = view.rules.scoring === 'points' && view.contract!.amount < ALL_POINTS;
  const morePoints = Math.round(meanOf(trials, ({ better, worse }) => better.points - worse.points));
  const gainsPoints = scoresPoints && morePoints > 0 && gap <= CLOSE && lead > 0;
  const cause = gap > 0 || gainsPoints ? causeOf(playouts, moves) : '';

  function verdict(): Sentences {
    const points = `On average your side takes ${countInWords(morePoints, 'point')} more with ${names.better}.`;
    if (gainsPoints) return [cause, points];
    if (gap > CLOSE) return [cause || `No one trick accounts for it, but you do better with ${names.better}.`];
    if (gap > 0) return cause ? ['It is close.', cause] : [`It is close, but the edge is with ${names.better}.`];
    if (gap === 0 || lead > -NOISE_STANDARD_ERRORS * errorOf(trials, swingIn))
      return [tieInWords(chances, names), chances.better < HOPELESS && morePoints > 0 && points];
    return [`You do better with ${names.worse}.`, causeOf(playouts, swapped(moves))];
  }

  const both = bySide((side) => `${percent(chances[side])} with ${names[side]}`);
  const figures = `Chance to ${isBidding ? 'make it' : 'set them'}: ${both.better}, ${both.worse}.`;
  return { reason: joinSentences([...verdict(), figures]), chance: made.better, lead, hasCause: cause !== '' };
}
