import { highBid, isAuctionKnown } from '../match/auction.ts';
import { handsOf, scoreAtDeal } from '../match/history.ts';
import { type Call, type Hand, type Match, stateOf } from '../match/state.ts';
import { dominoesIn } from '../rules/domino-set.ts';
import type { Domino } from '../rules/dominoes.ts';
import { SEATS, type Seat, seatAfter } from '../rules/seats.ts';
import { formatRules } from './rules-line.ts';

export const RECORD_VERSION = 1;

const initialOf = (seat: Seat) => seat[0]!.toUpperCase();

const formatDominoes = (dominoes: readonly Domino[]) => dominoes.map((domino) => domino.replace('-', '')).join(' ');

const formatCall = (call: Call) => (call.type === 'pass' ? 'pass' : (call.special ?? call.amount));

function formatAuction({ shaker, bids }: Hand): string {
  const winning = bids.length === SEATS.length && !isAuctionKnown(bids) && highBid(bids);
  if (winning) return `contract ${initialOf(winning.seat)} ${formatCall(winning)}`;
  return `bids ${initialOf(seatAfter(shaker))} ${bids.map(formatCall).join(' ')}`;
}

function formatHand(hand: Hand): string[] {
  const { dealt, bids, contract, tricks, trick } = hand;
  const hands = SEATS.map((seat, index) => `${initialOf(seat)} ${formatDominoes(dominoesIn(dealt[index]!))}`);
  const lines = [`deal ${hands.join(' / ')}`];
  if (bids.length > 0) lines.push(formatAuction(hand));
  if (contract?.declaration) lines.push(`declare ${contract.declaration.replaceAll('_', '-')}`);
  for (const plays of [...tricks.map((taken) => taken.plays), trick]) {
    if (plays.length > 0) lines.push(`trick ${formatDominoes(plays.map(({ domino }) => domino))}`);
  }
  return lines;
}

/** The text record of a match so far. It shows every domino, so keep it from the players of a live hand. */
export function formatMatch(match: Match): string {
  const state = stateOf(match);
  const lines = [`texas42 ${RECORD_VERSION}`, `rules ${formatRules(state.rules).join(' ')}`];
  const [first] = handsOf(state);
  if (state.firstShaker !== 'north' || !isAuctionKnown(first?.bids ?? []))
    lines.push(`shaker ${initialOf(state.firstShaker)}`);
  const { 'north-south': northSouth, 'east-west': eastWest } = scoreAtDeal(state, 0);
  if (northSouth + eastWest > 0) lines.push(`score NS ${northSouth} EW ${eastWest}`);
  return `${[...lines, ...handsOf(state).flatMap(formatHand)].join('\n')}\n`;
}
