import { isSameMove } from '../../match/same-move.ts';
import type { Move } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { DOMINOES } from '../../rules/dominoes.ts';
import { networks } from '../learnt/networks.ts';
import { Position, positionOf } from '../position.ts';
import { type Appraisal, type SearchRequest, withChosenFirst } from './appraisal.ts';
import { chooseDomino } from './choose-domino.ts';
import { endingsOf } from './endings.ts';
import { ImaginedDeals } from './imagined-deals.ts';
import { imaginedOpponents } from './imagined-opponents.ts';
import { keepingMostPoints } from './keep-points.ts';
import { type Ending, race } from './race.ts';
import { planSearch } from './search-plan.ts';
import { utilityIn } from './utility.ts';

/**
 * The policy's log probability, times this weight, is added to each result as a prior. The policy was trained on far
 * more deals than the search will play.
 */
const POLICY_PRIOR_WEIGHT = 0.008;
const MAX_LOG_ODDS = 8;
/** Dominoes whose worths lie this close are equal. */
const EQUAL_WORTH_MARGIN = 0.002;

/** Plays dominoes out in deals that fit what the mover has seen. The chosen domino comes first. */
export function appraisePlays(view: View, request: SearchRequest): Appraisal[] {
  const { random, including, wantsChance } = request;
  const { policy, informed } = networks();
  const position = positionOf(view);
  const guide = informed.after(view, position) ?? policy;
  const favourite = guide.weigh(position, position.legal);
  const { dominoes, effort } = planSearch(position, favourite, request);
  const priors = dominoes.map(
    (domino) => POLICY_PRIOR_WEIGHT * Math.max(-MAX_LOG_ODDS, Math.log(guide.chances[domino]!)),
  );
  const deals = new ImaginedDeals(view, random);
  const endingOf = endingsOf(view.contract!, utilityIn(view));
  const opponentsIn = imaginedOpponents(position, random);
  const trial = new Position(position.terms);
  const moves = dominoes.map((domino): Move => ({ type: 'play', seat: view.turn!, domino: DOMINOES[domino]! }));
  function endingAfter(candidate: number): Ending {
    trial.resume(position, deals.hands).play(dominoes[candidate]!);
    return endingOf(policy.playOut(trial, opponentsIn(deals.dealt)));
  }
  const isGraded = (candidate: number) => isSameMove(moves[candidate]!, including);
  const standings = race(deals, priors, { effort, wantsChance }, endingAfter, isGraded);

  const valued = standings.map(({ worth, error }, candidate) => ({
    domino: dominoes[candidate]!,
    value: worth,
    prior: priors[candidate]!,
    error,
  }));
  const losing = Number(!position.isBidding(position.turn));
  const isHopeless = standings.every(({ chance, worth }) => chance === losing && worth === standings[0]!.worth);
  const chosen =
    dominoes.length > 1 && (position.isSettled || isHopeless)
      ? keepingMostPoints(position, deals)
      : chooseDomino(position, valued, EQUAL_WORTH_MARGIN);
  const appraisals = standings.map((standing, candidate) => ({ ...standing, move: moves[candidate]! }));
  return withChosenFirst(appraisals[dominoes.indexOf(chosen)]!, appraisals);
}
