import { beatersOf, beatersOfLead } from '../../rules/beaters.ts';
import {
  COUNT,
  type DominoIndex,
  type DominoSet,
  has,
  highest,
  oneIfHas,
  sizeOf,
  without,
  withoutHighest,
} from '../../rules/domino-set.ts';
import { DOMINOES } from '../../rules/dominoes.ts';
import { acrossFrom, leftOf, rightOf, sideOf } from '../../rules/seats.ts';
import type { Position } from '../position.ts';
import { fivesIn } from '../rankings.ts';
import type { Beliefs } from './beliefs.ts';
import { CALL_KINDS } from './call-kinds.ts';
import { any } from './features.ts';
import { inFives, PlayFeatures } from './play-features.ts';
import { TrickForecast } from './trick-forecast.ts';

/** A chance as one of `levels` values. The first and the last are narrow, so that they mean "all but certain". */
const levelOf = (chance: number, levels: number): number =>
  chance < 0.03 ? 0 : chance > 0.97 ? levels - 1 : 1 + ((chance * (levels - 2)) | 0);

/** An amount in steps of this size, where 0 means next to nothing. */
const stepsOf = (amount: number, step: number): number => (amount / step + 0.83) | 0;

/**
 * The play features, and also what the mover can infer from the calls and from how each seat has played. They cost
 * several times as much to work out, so they serve the real move and not the play-outs.
 */
export class InformedFeatures extends PlayFeatures {
  private readonly beliefs: Beliefs;
  private readonly forecast: TrickForecast;
  /** By domino in the hand: the chance that no opponent would beat it if it were led. */
  private readonly walks = new Float64Array(DOMINOES.length);
  /** By domino in the hand: the points that the opponents could expect to take if it were led. */
  private readonly risks = new Float64Array(DOMINOES.length);
  private handRisk = 0;

  /** `beliefs` must have watched the hand up to each position that is described. */
  constructor(beliefs: Beliefs) {
    super();
    this.beliefs = beliefs;
    this.forecast = new TrickForecast(beliefs);
  }

  override describeSituation(position: Position, legal: DominoSet): void {
    super.describeSituation(position, legal);
    this.beliefs.infer(position);
    this.describeHand(position);
    this.describeOtherHands(position);
  }

  override describeChoice(position: Position, domino: DominoIndex): void {
    super.describeChoice(position, domino);
    this.describeForecast(position, domino);
    this.describeWhatIsKept(position, domino);
  }

  /** How each domino of the hand would fare as a lead. */
  private describeHand(position: Position): void {
    const { situation, forecast, role } = this;
    const { trumps } = position.terms.rankings;
    const firstRow = situation.end;
    this.handRisk = 0;
    for (let rest = this.hand; rest; rest = withoutHighest(rest)) {
      const domino = highest(rest);
      forecast.make(position, domino, domino, 3);
      const loses = Math.max(0, 1 - forecast.survives - forecast.partnerTakes / 2);
      this.walks[domino] = forecast.survives;
      this.risks[domino] = loses * (1 + COUNT[domino]! + forecast.theirCount);
      this.handRisk += this.risks[domino]!;
      // All the dominoes of the hand share the same rows of weights.
      situation.end = firstRow;
      const sort = 3 * oneIfHas(trumps, domino) + inFives(COUNT[domino]!);
      situation.add(role, 4, sort, 6, levelOf(forecast.survives, 5), 5, stepsOf(forecast.theirCount, 4), 4);
    }
  }

  private describeOtherHands({ turn, terms, tricksLeft }: Position): void {
    const { situation, beliefs, role, unseen } = this;
    const { rankings, declarer } = terms;
    const side = sideOf(role);
    const partner = acrossFrom(turn);
    const trumpsOut = unseen & rankings.trumps;
    let myTop = 0;
    let topOut = 0;
    for (let rest = rankings.trumps & (unseen | this.hand); rest; rest = withoutHighest(rest)) {
      const trump = highest(rest);
      if (beatersOfLead(rankings, trump) & trumpsOut) continue;
      if (has(unseen, trump)) topOut = 1 << trump;
      else myTop++;
    }
    const leftTrumps = stepsOf(beliefs.expected(leftOf(turn), trumpsOut), 0.5);
    const rightTrumps = stepsOf(beliefs.expected(rightOf(turn), trumpsOut), 0.5);
    const partnerTrumps = stepsOf(beliefs.expected(partner, trumpsOut), 0.5);
    const partnerHasTop = levelOf(beliefs.expected(partner, topOut), 5);
    const partnersCount = beliefs.expectedCount(partner, unseen & ~trumpsOut);
    const theirCount = 5 * fivesIn(unseen & ~trumpsOut) - partnersCount;

    situation.add(role, 4, leftTrumps, 6, rightTrumps, 6);
    situation.add(role, 4, partnerTrumps, 6, partnerHasTop, 5, myTop, 2);
    situation.add(role, 4, stepsOf(partnersCount, 4), 5, stepsOf(theirCount, 5), 5);
    situation.add(role, 4, beliefs.calls[declarer]!, CALL_KINDS, 0, 1);
    situation.add(role, 4, beliefs.calls[partner]!, CALL_KINDS, 0, 1);
    situation.add(side, 2, tricksLeft - 2, 3, this.toMake, 18);
  }

  /** How the trick is likely to end once the domino is played. */
  private describeForecast(position: Position, domino: DominoIndex): void {
    const { choice, forecast, role, place } = this;
    const { rankings } = position.terms;
    const side = sideOf(role);
    const leads = 1 - any(place);
    const lead = leads ? domino : position.lead;
    const takes = leads || oneIfHas(beatersOf(rankings, lead, position.best), domino);
    const isOurs = takes || position.holder === acrossFrom(position.turn);
    forecast.make(position, lead, takes ? domino : position.best, 3 - place);
    const { survives, partnerTakes, theirCount, partnersCount } = forecast;
    const ours = isOurs ? survives + (1 - survives) * partnerTakes : partnerTakes;
    const turn = 2 * role + leads;
    const worth = position.pot + COUNT[domino]! + 1;
    const trumpLed = oneIfHas(rankings.trumps, lead);
    const defendersCount = stepsOf(side ? partnersCount : theirCount, 3);

    choice.add(turn, 8, levelOf(ours, 8), 8, inFives(COUNT[domino]!), 3);
    choice.add(turn, 8, takes ? 1 + levelOf(survives, 5) : 0, 6, levelOf(partnerTakes, 6), 6);
    choice.add(2 * side + leads, 4, levelOf(ours, 5), 5, stepsOf(theirCount, 3), 4, stepsOf(partnersCount, 3), 4);
    choice.add(side, 2, levelOf(ours, 6), 6, inFives(this.toSet - worth), 4, defendersCount, 4);
    choice.add(turn, 8, trumpLed, 2, levelOf(forecast.leftIsVoid, 5), 5, levelOf(forecast.rightIsVoid, 5), 5);
    choice.add(turn, 8, trumpLed, 2, levelOf(forecast.partnerIsVoid, 5), 5, levelOf(ours, 4), 4);
    choice.add(side, 2, levelOf(ours, 4), 4, Math.max(0, this.toSet - worth), 12);
    choice.add(side, 2, levelOf(ours, 4), 4, Math.max(0, this.toMake - worth), 12);
  }

  /** What the domino would have been good for later, and what the hand is like without it. */
  private describeWhatIsKept({ turn, terms }: Position, domino: DominoIndex): void {
    const { choice, beliefs, role, unseen } = this;
    const { followers, trumps, lowLead, catches } = terms.rankings;
    const side = sideOf(role);
    const leads = 1 - any(this.place);
    const use = 2 * side + leads;
    const isTrump = oneIfHas(trumps, domino);
    const kept = without(this.hand, domino);
    const high = followers[domino]!;
    const low = followers[lowLead[domino]!]!;
    const onlyCatches = catches[domino]! & this.caughtOnce;
    const caught = side
      ? beliefs.expected(terms.declarer, onlyCatches)
      : (beliefs.expected(leftOf(turn), onlyCatches) + beliefs.expected(rightOf(turn), onlyCatches)) / 2;
    const overHigh = beatersOfLead(terms.rankings, domino) & high & unseen;
    const partnerIsOver = levelOf(1 - beliefs.chanceOfNone(acrossFrom(turn), overHigh), 4);
    const leftIsOver = levelOf(1 - beliefs.chanceOfNone(leftOf(turn), overHigh), 4);
    const theirTrumps = Math.max(
      beliefs.expected(leftOf(turn), unseen & trumps),
      beliefs.expected(rightOf(turn), unseen & trumps),
    );
    const newVoids = (kept & high ? 0 : high) | (kept & low ? 0 : low);
    const theirLeads = side ? beliefs.expected(terms.declarer, newVoids & unseen) : sizeOf(newVoids & unseen) / 3;
    const risk = this.risks[domino]!;

    choice.add(2 * role + leads, 8, isTrump, 2, levelOf(this.walks[domino]!, 6), 6, stepsOf(risk, 3), 5);
    choice.add(2 * role + leads, 8, stepsOf(caught, 0.2), 6, fivesIn((high | low) & unseen), 4);
    choice.add(2 * role + leads, 8, isTrump, 2, partnerIsOver, 4, leftIsOver, 4);
    choice.add(use, 4, stepsOf(this.handRisk - risk, 4), 8, inFives(this.toSet) - 1, 3);
    choice.add(2 * role + leads, 8, isTrump, 2, sizeOf(kept & trumps), 4, stepsOf(theirTrumps, 0.5), 6);
    choice.add(use, 4, any(kept & trumps), 2, stepsOf(theirLeads, 0.4), 5, fivesIn(newVoids & unseen), 3);
  }
}
