import { ALL_POINTS } from '../../rules/bids.ts';
import { type DominoIndex, indexesIn } from '../../rules/domino-set.ts';
import { HAND_SIZE } from '../../rules/dominoes.ts';
import { suitsInformedPolicy } from '../learnt/informed-policy.ts';
import { looksWrong } from '../natural-play.ts';
import type { Position } from '../position.ts';
import type { SearchRequest } from './appraisal.ts';

interface SearchPlan {
  /** The dominoes to play out. */
  readonly dominoes: DominoIndex[];
  readonly effort: number;
}

// The shares of the effort that are spent where the informed policy guides the search. Early play-outs are long and
// their results are mostly luck, so they correct the policy least.
const SHARE_IN_SECOND_TRICK = 0.45;
const SHARE_IN_OTHER_TRICKS = 0.7;

/** Decides how much search a play deserves, given the policy's `favourite`. A move that is graded gets all of it. */
export function planSearch(position: Position, favourite: DominoIndex, request: SearchRequest): SearchPlan {
  const { effort, including } = request;
  const dominoes = indexesIn(position.legal);
  if (position.isSettled) return { dominoes, effort: 0 };
  if (including || !suitsInformedPolicy(position)) return { dominoes, effort };

  const tricksPlayed = HAND_SIZE - position.tricksLeft;
  // In the first trick of an everyday hand, the search chooses no better than the policy does alone.
  const isEveryday = position.terms.target < ALL_POINTS && !looksWrong(position, favourite);
  if (tricksPlayed === 0 && isEveryday) return { dominoes: [favourite], effort };
  return { dominoes, effort: effort * (tricksPlayed === 1 ? SHARE_IN_SECOND_TRICK : SHARE_IN_OTHER_TRICKS) };
}
