import { PRESETS } from '@42/engine';
import { LOWEST_BID } from '@42/engine/internal';
import {
  BELIEF_INPUTS,
  Beliefs,
  CallFeatures,
  HandFeatures,
  InformedFeatures,
  PlayFeatures,
  Position,
  termsOf,
} from '@42/engine/internal/ai';

export const blankPosition = (): Position => new Position(termsOf('sixes', 0, LOWEST_BID));

function countInputs() {
  const play = new PlayFeatures();
  const hand = new HandFeatures();
  const call = new CallFeatures();
  play.describeSituation(blankPosition(), 1);
  play.describeChoice(blankPosition(), 0);
  const informed = new InformedFeatures(new Beliefs(new Float32Array(BELIEF_INPUTS).fill(1)));
  informed.describeSituation(blankPosition().start(blankPosition().terms, [1, 0, 0, 0]), 1);
  informed.describeChoice(blankPosition(), 0);
  hand.describeHand(1, 'sixes');
  hand.describeBid(LOWEST_BID, false);
  const prospect = { declaration: 'sixes', chance: 0 } as const;
  call.describeProposal({ rules: PRESETS.classic, earlier: [], hand: 1, amount: 0, prospect });
  call.describeQuestion(0);
  return {
    play: play.choice.end,
    playSituation: play.situation.end,
    informed: informed.choice.end,
    informedSituation: informed.situation.end,
    hand: hand.choice.end,
    call: call.choice.end,
  };
}

/**
 * The number of weight rows that each set of features uses. It is the same for every input, so it is found by encoding
 * a dummy.
 */
export const INPUTS = countInputs();
