// Draws a round of a mixer. Chance comes from the players' lots, which gave them their order, so the draw itself can be
// repeated, and can look ahead to the very rounds that it would draw later.
import { seededRandom } from '@42/room';
import { TOURNAMENT_LIMITS } from '../format.ts';
import { sortedBy } from '../ranking.ts';
import { BOT, partnershipOf } from '../sides.ts';
import type { Pairing } from '../tournament.ts';
import { afterSeating, type History, mixerHistoryOf, type Seating } from './history.ts';
import { withOpponentsSpread } from './opponents.ts';
import { drawSeating } from './partners.ts';
import { whistRound } from './whist.ts';

const MAX_PLANS = 100;

const partnersByPlan = (history: History, plan: number): Seating =>
  drawSeating(history, seededRandom(plan * TOURNAMENT_LIMITS.rounds + history.rounds));

const repeatsPartner = ({ partnered }: History, { seats }: Seating): boolean =>
  seats.some((player, seat) => seat % 2 === 1 && partnered.of(player, seats[seat - 1] as number) > 0);

/** How many rounds in a row, up to `most`, a plan draws with no partner twice. */
function clearRounds(history: History, plan: number, most: number): number {
  if (most === 0) return 0;
  const seating = partnersByPlan(history, plan);
  return repeatsPartner(history, seating) ? 0 : 1 + clearRounds(afterSeating(history, seating), plan, most - 1);
}

/**
 * A round can be faultless and yet leave the last ones no way to avoid a repeat. So the rest of the evening is drawn
 * under one seed after another, each of which is a plan, to find the one that goes furthest.
 */
function bestPlan(history: History, roundsLeft: number): { plan: number; clear: number } {
  const { players, partnered } = history;
  const pairsARound = Math.max(1, 2 * Math.floor(players.length / 4));
  // While nobody has partnered half of those at the tables, new partners can always be found (Dirac's theorem).
  if (history.rounds + roundsLeft <= pairsARound) return { plan: 0, clear: roundsLeft };
  const newPairs = players.flatMap((one) => players.filter((other) => other < one && !partnered.of(one, other))).length;
  const most = Math.min(roundsLeft, Math.floor(newPairs / pairsARound));
  let best = { plan: 0, clear: clearRounds(history, 0, most) };
  // Every plan's first round has as few repeats as there can be, so if one has any, all have.
  for (let plan = 1; plan < MAX_PLANS && best.clear > 0 && best.clear < most; plan++) {
    const clear = clearRounds(history, plan, most);
    if (clear > best.clear) best = { plan, clear };
  }
  return best;
}

function plannedSeating(history: History, roundsLeft: number): Seating {
  const { plan, clear } = bestPlan(history, roundsLeft);
  const planned = partnersByPlan(history, plan);
  const random = seededRandom(history.rounds);
  // Other partners may spread the opponents better, but not at the price of a repeat in a later round.
  const freer = withOpponentsSpread(history, planned, { mayChangePartners: true }, random);
  const isAsGood = clear <= 1 || bestPlan(afterSeating(history, freer), clear - 1).clear === clear - 1;
  return isAsGood ? freer : withOpponentsSpread(history, planned, { mayChangePartners: false }, random);
}

/** Two players are each other's opponents. Of three, the two who have been partners least are partners. */
function tableWithBots({ partnered }: History, players: readonly number[]): (number | undefined)[] {
  const [first, second, third] = players;
  if (first === undefined || second === undefined || third === undefined) return [first, undefined, second];
  const ways = [
    [first, second, third],
    [first, third, second],
    [second, third, first],
  ] as const;
  return [...(sortedBy(ways, ([one, other]) => [partnered.of(one, other)])[0] ?? [])];
}

export interface MixerDraw {
  /** The ids of those who are here, in order of lot. */
  readonly here: readonly string[];
  readonly earlier: readonly (readonly Pairing[])[];
  /** How many rounds the mixer has in all. */
  readonly rounds: number;
  readonly botsFill: boolean;
}

/** The next round's tables, and after them a pairing with no opponent for each player who sits out. */
export function drawMixerRound({ here, earlier, rounds, botsFill }: MixerDraw): Pairing[] {
  const history = mixerHistoryOf(here, earlier);
  const idOf = (player: number | undefined) => (player === undefined ? BOT : (here[player] as string));
  const tableOf = ([north, south, east, west]: readonly (number | undefined)[]): Pairing => [
    partnershipOf(idOf(north), idOf(south)),
    partnershipOf(idOf(east), idOf(west)),
  ];

  function pairingsOf({ seats, sitOuts }: Seating): Pairing[] {
    const tables = seats.flatMap((_, seat) => (seat % 4 === 0 ? [tableOf(seats.slice(seat, seat + 4))] : []));
    if (botsFill && sitOuts.length > 0) return [...tables, tableOf(tableWithBots(history, sitOuts))];
    return [...tables, ...sitOuts.map((player): Pairing => [idOf(player), null])];
  }

  // A whist schedule has opponents meet twice, which an evening that is short enough can do without.
  const whist = 2 * rounds >= here.length && whistRound(here.length, earlier.length);
  const hasKeptToWhist = () =>
    earlier.every(
      (pairings, round) => String(pairings) === String(pairingsOf(whistRound(here.length, round) as Seating)),
    );
  return pairingsOf(whist && hasKeptToWhist() ? whist : plannedSeating(history, rounds - earlier.length));
}
