import {
  apply,
  createMatch,
  type Deal,
  type HandResult,
  type Match,
  type Move,
  type Rules,
  randomDeal,
  seatAfter,
  seededRandom,
  shakerIsForced,
  type Team,
  teamOf,
  type View,
  viewFor,
} from '@42/engine';
import { chooseMove } from '@42/engine/ai';

/** `straight` is the challenging bot, forbidden to bid a variant. */
export const PLAYERS = ['easy', 'challenging', 'straight'] as const;

export type Player = (typeof PLAYERS)[number];

export interface Duel {
  readonly players: readonly [Player, Player];
  readonly rules: Rules;
  readonly effort: number;
  readonly seed: number;
  /** A whole match, or else one deal. */
  readonly wholeMatch: boolean;
  /** Bids and declares for all four seats, so that both players meet the same contracts. */
  readonly auctioneer: Player | undefined;
}

export interface PlayedHand {
  readonly kind: string;
  /** Which player's team had the bid. */
  readonly bidder: 0 | 1;
  readonly isMade: boolean;
  readonly isForced: boolean;
}

export interface DuelResult {
  /** What the first player scored more than the second, at both tables together. */
  readonly gain: number;
  readonly wins: number;
  readonly dealsPlayed: number;
  readonly hands: readonly PlayedHand[];
}

const VARIANT = /^(nello|sevens)/;

function withoutVariants(view: View): View {
  if (view.phase === 'playing') return view;
  const isStraight = (move: Move) =>
    !(move.type === 'bid' && move.special) && !(move.type === 'declare' && VARIANT.test(move.declaration));
  const rules = { ...view.rules, nello: 'off', sevens: false, plunge: false, splash: false } as const;
  return { ...view, rules, legal: view.legal.filter(isStraight) };
}

function playHand(start: Match, deal: Deal, first: Team, { players, effort, auctioneer }: Duel, seed: number): Match {
  let match = apply(start, deal);
  for (let { turn } = viewFor(match, 'public'), moves = 0; turn; { turn } = viewFor(match, 'public')) {
    const view = viewFor(match, turn);
    const player = (view.phase !== 'playing' && auctioneer) || players[teamOf(turn) === first ? 0 : 1];
    const options = {
      level: player === 'easy' ? 'easy' : 'challenging',
      effort,
      random: seededRandom(seed + moves++),
    } as const;
    match = apply(match, chooseMove(player === 'straight' ? withoutVariants(view) : view, options));
  }
  return match;
}

function describe({ contract, outcome }: HandResult, { bids, rules }: View, first: Team): PlayedHand[] {
  if (!contract) return [];
  const kind =
    contract.special ??
    VARIANT.exec(contract.declaration ?? '')?.[0] ??
    (contract.amount < 42 ? '30 to 41' : '42 and up');
  const isForced = shakerIsForced(rules, bids);
  return [{ kind, bidder: teamOf(contract.bidder) === first ? 0 : 1, isMade: outcome === 'made', isForced }];
}

/** The same deals at two tables, with the players changing chairs, so that the luck of the deal cancels. */
export default function playDuel(duel: Duel): DuelResult {
  const result = { gain: 0, wins: 0, dealsPlayed: 0, hands: [] as PlayedHand[] };
  for (const [first, second] of [
    ['north-south', 'east-west'],
    ['east-west', 'north-south'],
  ] as const) {
    const random = seededRandom(duel.seed);
    let match = createMatch(duel.rules, seatAfter('north', Math.floor(4 * random())));
    let view: View;
    do {
      match = playHand(match, randomDeal(random), first, duel, Math.floor(random() * 2 ** 30));
      view = viewFor(match, 'public');
      result.hands.push(...describe(view.results.at(-1) as HandResult, view, first));
    } while (duel.wholeMatch && !view.winner);
    result.gain += view.score[first] - view.score[second];
    result.wins += Number(view.winner === first);
    result.dealsPlayed += view.results.length;
  }
  return result;
}
