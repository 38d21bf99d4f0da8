import { HandFeatures } from '../../../packages/engine/src/ai/learnt/hand-judge.ts';
import { PlayFeatures } from '../../../packages/engine/src/ai/learnt/play-features.ts';
import { Position, termsOf } from '../../../packages/engine/src/ai/position.ts';
import { LOWEST_BID } from '../../../packages/engine/src/rules/bids.ts';

export const blankPosition = (): Position => new Position(termsOf('sixes', 0, LOWEST_BID));

function countInputs(): { play: number; hand: number } {
  const [play, hand] = [new PlayFeatures(), new HandFeatures()];
  play.describeSituation(blankPosition(), 1);
  play.describeChoice(blankPosition(), 0);
  hand.describeHand(1, 'sixes');
  hand.describeBid(LOWEST_BID, false);
  return { play: play.choice.end, hand: hand.choice.end };
}

/** The number of rows that each kind of features uses, found by describing anything at all. */
export const INPUTS = countInputs();
