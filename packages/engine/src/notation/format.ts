import { handsOf } from '../match/history.ts';
import { type Call, type Hand, type Match, stateOf } from '../match/state.ts';
import { dominoesIn } from '../rules/domino-set.ts';
import type { Domino } from '../rules/dominoes.ts';
import { SEATS, type Seat, seatAfter } from '../rules/seats.ts';
import { formatRules } from './rules-line.ts';

export const RECORD_VERSION = 1;

const initialOf = (seat: Seat) => seat[0]!.toUpperCase();

const formatDominoes = (dominoes: readonly Domino[]) => dominoes.map((domino) => domino.replace('-', '')).join(' ');

const formatCall = (call: Call) => (call.type === 'pass' ? 'pass' : (call.special ?? call.amount));

function formatHand({ shaker, dealt, bids, contract, tricks, trick }: Hand): string[] {
  const hands = SEATS.map((seat, index) => `${initialOf(seat)} ${formatDominoes(dominoesIn(dealt[index]!))}`);
  const lines = [`deal ${hands.join(' / ')}`];
  if (bids.length > 0) lines.push(`bids ${initialOf(seatAfter(shaker))} ${bids.map(formatCall).join(' ')}`);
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
  if (state.firstShaker !== 'north') lines.push(`shaker ${initialOf(state.firstShaker)}`);
  return `${[...lines, ...handsOf(state).flatMap(formatHand)].join('\n')}\n`;
}
