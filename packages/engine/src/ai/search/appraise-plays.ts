import type { Move } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { indexesIn } from '../../rules/domino-set.ts';
import { DOMINOES } from '../../rules/dominoes.ts';
import { networks } from '../learnt/networks.ts';
import { looksWrong, naturalness } from '../natural-play.ts';
import { Position, positionOf } from '../position.ts';
import { isSameMove } from '../same-move.ts';
import { type Appraisal, bestBy, type Inquiry, ledBy } from './appraisal.ts';
import { endingsOf } from './endings.ts';
import { ImaginedDeals } from './imagined-deals.ts';
import { imaginedOpponents } from './imagined-opponents.ts';
import { type Ending, race } from './race.ts';
import { stakesIn } from './stakes.ts';

/** The policy has seen far more deals than the search will, so a unit of its log odds is worth this much. */
const TRUST_IN_POLICY = 0.004;
const MOST_LOG_ODDS = 8;
/** Dominoes whose worths lie this close are equal. */
const EQUAL = 0.002;
/** A domino that looks wrong is played only if it wins by this many standard errors. */
const PROOF = 2;

/** Every legal domino, played out in the deals that the mover may be in. The choice comes first. */
export function appraisePlays(view: View, inquiry: Inquiry): Appraisal[] {
  const { random, including } = inquiry;
  const { policy } = networks();
  const position = positionOf(view);
  const dominoes = indexesIn(position.legal);
  policy.weigh(position, position.legal);
  const favour = dominoes.map(
    (domino) => TRUST_IN_POLICY * Math.max(-MOST_LOG_ODDS, Math.log(policy.chances[domino]!)),
  );
  const deals = new ImaginedDeals(view, random);
  const endingOf = endingsOf(view.contract!, stakesIn(view));
  const opponentsIn = imaginedOpponents(position, random);
  const trial = new Position(position.terms);
  const moves = dominoes.map((domino): Move => ({ type: 'play', seat: view.turn!, domino: DOMINOES[domino]! }));
  function endingAfter(runner: number): Ending {
    trial.resume(position, deals.hands).play(dominoes[runner]!);
    return endingOf(policy.playOut(trial, opponentsIn(deals.dealt)));
  }
  const budget = position.isSettled ? { effort: 0 } : inquiry;
  const standings = race(deals, favour, budget, endingAfter, (runner) => isSameMove(moves[runner]!, including));

  const runners = dominoes.map((_, runner) => runner);
  const looksRight = runners.filter((runner) => !looksWrong(position, dominoes[runner]!));
  const noise = looksRight.length > 0 ? standings[bestBy(looksRight, (runner) => standings[runner]!.worth)]!.error : 0;
  const suspicion = (runner: number) =>
    looksRight.includes(runner) ? 0 : PROOF * Math.max(standings[runner]!.error, noise);
  const best = standings[bestBy(runners, (runner) => standings[runner]!.worth + favour[runner]! - suspicion(runner))]!;
  const equals = runners.filter((runner) => Math.abs(standings[runner]!.worth - best.worth) < EQUAL);
  const chosen = bestBy(equals, (runner) => naturalness(position, dominoes[runner]!));
  const appraisals = standings.map((standing, runner) => ({ ...standing, move: moves[runner]! }));
  return ledBy(appraisals[chosen]!, appraisals);
}
