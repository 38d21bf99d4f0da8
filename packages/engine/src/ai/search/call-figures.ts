import { highBid } from '../../match/auction.ts';
import type { Call } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import type { Declaration } from '../../rules/declarations.ts';
import { appraiseTrumps } from './appraise-declarations.ts';
import { chanceIfItStands, contractChances, viewAfterWinning } from './played-chances.ts';

export interface CallFigures {
  /**
   * The chance that the highest bid after this call is made, if nobody bids more. For a pass that is another seat's bid,
   * and the chance is null if there is none.
   */
  readonly chance: number | null;
  /** For a plain bid, the trump that the bot names if the others pass. */
  readonly plan?: Declaration;
}

/** What the coach may print about any legal call. It is played out in enough deals to be shown. */
export function callFigures(view: View, call: Call, effort: number): CallFigures {
  if (call.type === 'bid' && !call.special) {
    const plan = appraiseTrumps(view, call, { effort })[0]!.move.declaration;
    return { chance: contractChances(viewAfterWinning(view, call), effort)(call, plan), plan };
  }
  const standing = highBid([...view.bids, call]);
  return { chance: standing ? chanceIfItStands(view, call, standing, effort) : null };
}
