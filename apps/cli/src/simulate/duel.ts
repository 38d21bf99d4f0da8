import {
  apply,
  type Contract,
  createMatch,
  type Deal,
  formatMatch,
  type HandResult,
  type Match,
  type Rules,
  randomDeal,
  type Seat,
  seatAfter,
  seededRandom,
  shakerIsForced,
  type Team,
  teamOf,
  type View,
  viewFor,
} from '@42/engine';
import { ALL_POINTS, DIFFERENCES } from '@42/engine/internal';
import { type DuelPlayer, duelPlayerNamed } from './duel-players.ts';
import { takeTurn } from './turn.ts';

export interface Duel {
  readonly players: readonly [string, string];
  readonly rules: Rules;
  readonly effort: number;
  readonly seed: number;
  /** True to play a whole match, and false to play one deal. */
  readonly wholeMatch: boolean;
  /** The bot that bids and declares for all four seats, so that both players meet the same contracts. */
  readonly auctioneer: string | undefined;
  readonly keepsRecords: boolean;
}

export interface PlayedHand {
  readonly kind: string;
  /** Which player's team had the bid. */
  readonly bidder: 0 | 1;
  readonly isMade: boolean;
  readonly isForced: boolean;
}

export interface TableRecord {
  /** Where the first player sat. */
  readonly team: Team;
  readonly record: string;
}

export interface DuelResult {
  /** What the first player scored more than the second, at both tables together. */
  readonly gain: number;
  readonly wins: number;
  readonly dealsPlayed: number;
  readonly hands: readonly PlayedHand[];
  /** Empty unless the duel keeps records. */
  readonly tables: readonly TableRecord[];
}

type PlayerFor = (view: View, seat: Seat) => DuelPlayer;

async function playHand(start: Match, deal: Deal, playerFor: PlayerFor, seed: number): Promise<Match> {
  let match = apply(start, deal);
  for (let view = viewFor(match, 'public'), moves = 0; view.turn; view = viewFor(match, 'public')) {
    match = await takeTurn(match, view.turn, playerFor(view, view.turn), seededRandom(seed + moves++));
  }
  return match;
}

function kindOf({ special, declaration, amount }: Contract): string {
  if (special) return special;
  const { nello, nearestSeven } = declaration ? DIFFERENCES[declaration] : {};
  if (nello) return 'nello';
  if (nearestSeven) return 'sevens';
  return amount < ALL_POINTS ? '30 to 41' : '42 and up';
}

function describe({ contract, outcome }: HandResult, { bids, rules }: View, first: Team): PlayedHand[] {
  if (!contract) return [];
  const kind = kindOf(contract);
  const isForced = shakerIsForced(rules, bids);
  return [{ kind, bidder: teamOf(contract.bidder) === first ? 0 : 1, isMade: outcome === 'made', isForced }];
}

/**
 * Plays duplicate: the same deals at two tables, with the players changing chairs, so that the luck of the deal
 * cancels.
 */
export default async function playDuel(duel: Duel): Promise<DuelResult> {
  const seated = (name: string) => duelPlayerNamed(name, duel.effort);
  const one = await seated(duel.players[0]);
  const other = await seated(duel.players[1]);
  const auctioneer = duel.auctioneer && (await seated(duel.auctioneer));
  const result = { gain: 0, wins: 0, dealsPlayed: 0, hands: [] as PlayedHand[], tables: [] as TableRecord[] };
  for (const [first, second] of [
    ['north-south', 'east-west'],
    ['east-west', 'north-south'],
  ] as const) {
    const random = seededRandom(duel.seed);
    let match = createMatch(duel.rules, seatAfter('north', Math.floor(4 * random())));
    const playerFor: PlayerFor = ({ phase }, seat) =>
      (phase !== 'playing' && auctioneer) || (teamOf(seat) === first ? one : other);
    let view: View;
    do {
      match = await playHand(match, randomDeal(random), playerFor, Math.floor(random() * 2 ** 30));
      view = viewFor(match, 'public');
      result.hands.push(...describe(view.results.at(-1) as HandResult, view, first));
    } while (duel.wholeMatch && !view.winner);
    result.gain += view.score[first] - view.score[second];
    result.wins += Number(view.winner === first);
    result.dealsPlayed += view.results.length;
    if (duel.keepsRecords) result.tables.push({ team: first, record: formatMatch(match) });
  }
  return result;
}
