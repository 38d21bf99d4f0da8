import { highBid, PRESETS, type Rules } from '@42/engine';
import { type Call, type MoveOf, placesFrom, seatIndex, sideOf } from '@42/engine/internal';
import { CallJudge, callsToConsider, HOLDERS, type Holder, madeByQuestion } from '@42/engine/internal/ai';
import { sampleIndex } from './chance.ts';
import { INPUTS } from './inputs.ts';
import { Learner } from './learner.ts';
import { type Players, PracticeTable } from './practice-table.ts';

/** The rules that are practised, and how often. Plunge and splash are left to the search. */
const TABLES: readonly (readonly [Rules, number])[] = [
  [{ ...PRESETS.classic, markBids: true }, 0.4],
  [PRESETS.classic, 0.25],
  [PRESETS.tournament, 0.12],
  [{ ...PRESETS.family, plunge: false, splash: false, sevensTies: 'bidders' }, 0.17],
  [{ ...PRESETS.classic, markBids: true, nello: 'open' }, 0.06],
];
const TABLE_SHARES = TABLES.map(([, share]) => share);
/**
 * How often a random legal call is tried too, because a review has to value calls that people make and no bot would.
 */
const ODD_CALLS = 0.1;

export const practiceRules = (random: () => number): Rules => TABLES[sampleIndex(TABLE_SHARES, random)]![0];

function holderOf(winning: MoveOf<'bid'> | undefined, seat: number): Holder {
  if (!winning) return HOLDERS.nobody;
  const places = placesFrom(seat, seatIndex(winning.seat));
  return places === 0 ? HOLDERS.caller : places === 2 ? HOLDERS.partner : HOLDERS.opponents;
}

/** Tries a seat's calls in the true deal, and teaches the call judge what came of each. */
export class AuctionPractice {
  readonly learner: Learner;
  private readonly players: Players;
  private readonly random: () => number;

  constructor(players: Omit<Players, 'callJudge'>, random: () => number) {
    this.learner = new Learner({ inputs: INPUTS.call, width: 48, batch: 1024 }, random);
    this.players = { ...players, callJudge: new CallJudge(this.learner.network) };
    this.random = random;
  }

  playDeal(): void {
    const { random } = this;
    const table = new PracticeTable(practiceRules(random), this.players, random);
    const auction = table.finish([]);
    for (const seat of table.learningSeats) {
      const earlier = auction.slice(0, seat);
      const legal = table.legalAfter(earlier);
      const calls = new Set(callsToConsider(table.bidders[0]!.prospects, table.hands[seat]!, earlier, legal));
      if (random() < ODD_CALLS) calls.add(legal[Math.floor(random() * legal.length)]!);
      for (const call of calls) this.teach(table, earlier, call);
    }
  }

  private teach(table: PracticeTable, earlier: readonly Call[], call: Call): void {
    const { callJudge } = this.players;
    const seat = earlier.length;
    const calls = table.finish([...earlier, call]);
    const winning = highBid(calls);
    const winner = holderOf(winning, seat);
    const isMade = winning && table.isMade(winning, calls);
    const forecasts = callJudge.predict(table.bidders[sideOf(seat)]!.propose(table.hands[seat]!, earlier, call));
    const correct = (question: number, error: number) => {
      callJudge.features.describeQuestion(question);
      this.learner.push(callJudge.features.choice, error);
    };
    for (const { holder, share, chance } of forecasts) {
      if (forecasts.length > 1) correct(holder, Number(holder === winner) - share);
      if (winning && holder === winner) correct(madeByQuestion(holder), Number(isMade) - chance);
    }
    this.learner.finish(callJudge.features.situation);
  }
}
