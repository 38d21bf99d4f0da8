import { CallFeatures } from '../../../packages/engine/src/ai/learnt/call-features.ts';
import { HandFeatures } from '../../../packages/engine/src/ai/learnt/hand-judge.ts';
import { PlayFeatures } from '../../../packages/engine/src/ai/learnt/play-features.ts';
import { Position, termsOf } from '../../../packages/engine/src/ai/position.ts';
import { LOWEST_BID } from '../../../packages/engine/src/rules/bids.ts';
import { PRESETS } from '../../../packages/engine/src/rules/table-rules.ts';

export const blankPosition = (): Position => new Position(termsOf('sixes', 0, LOWEST_BID));

function countInputs(): { play: number; hand: number; call: number } {
  const [play, hand, call] = [new PlayFeatures(), new HandFeatures(), new CallFeatures()];
  play.describeSituation(blankPosition(), 1);
  play.describeChoice(blankPosition(), 0);
  hand.describeHand(1, 'sixes');
  hand.describeBid(LOWEST_BID, false);
  const prospect = { declaration: 'sixes', chance: 0 } as const;
  call.describeProposal({ rules: PRESETS.classic, earlier: [], hand: 1, amount: 0, prospect });
  call.describeQuestion(0);
  return { play: play.choice.end, hand: hand.choice.end, call: call.choice.end };
}

/** The number of rows that each kind of features uses, found by describing anything at all. */
export const INPUTS = countInputs();
