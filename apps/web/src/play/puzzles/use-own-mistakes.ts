import {
  formatMatch,
  type HandHistory,
  historyOf,
  type Match,
  parseMatch,
  type Seat,
  scoreBefore,
  viewFor,
} from '@42/engine';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { askBots } from '../bots/ask-bots.ts';
import { handsApart, matchOfHand } from '../records/hand-record.ts';
import { type OwnMatch, useOwnMatches } from '../records/use-own-matches.ts';
import { messageOf } from '../server/trpc.ts';
import { judgedHands, keepJudgedHands, type Misstep } from '../storage/judged-hands.ts';
import type { Puzzle } from './bank-line.ts';
import { themeOf } from './themes.ts';

export interface Mistake extends Puzzle, Pick<Misstep, 'loss' | 'isInaccuracy'> {}

interface OwnHand {
  readonly id: string;
  readonly seat: Seat;
  readonly match: Match;
}

const MAX_HANDS = 30;

function latestHands(matches: readonly OwnMatch[]): OwnHand[] {
  const hands: OwnHand[] = [];
  for (const { record, seat } of matches) {
    if (hands.length >= MAX_HANDS) break;
    for (const match of handsApart(parseMatch(record)).reverse())
      hands.push({ id: `${seat} ${formatMatch(match)}`, seat, match });
  }
  return hands.slice(0, MAX_HANDS);
}

/** The player's own moves, each with what they saw before it. */
function turnsIn({ seat, match }: OwnHand) {
  const hand = historyOf(match)[0] as HandHistory;
  const end = viewFor(match, 'public');
  const viewAt = (place: number) =>
    viewFor(matchOfHand(end.rules, { ...hand, moves: hand.moves.slice(0, place) }, scoreBefore(end, 0)), seat);
  return hand.moves.flatMap((move, place) => (move.seat === seat ? [{ move, place, view: viewAt(place) }] : []));
}

async function judge(hand: OwnHand): Promise<Misstep[]> {
  const missteps: Misstep[] = [];
  for (const { move, place, view } of turnsIn(hand)) {
    const { grade, better, loss } = await askBots((bots) => bots.judge(view, move));
    if (better) missteps.push({ place, better, loss, isInaccuracy: grade === 'inaccuracy' });
  }
  return missteps;
}

async function mistakesIn(hands: readonly OwnHand[], onProgress: (share: number) => void, signal: AbortSignal) {
  const judged = { ...judgedHands() };
  const mistakes: Mistake[] = [];
  for (const [done, hand] of hands.entries()) {
    signal.throwIfAborted();
    onProgress(done / hands.length);
    const missteps = judged[hand.id] ?? (await judge(hand));
    judged[hand.id] = missteps;
    keepJudgedHands(Object.fromEntries(Object.entries(judged).slice(-2 * MAX_HANDS)));
    for (const { place, view } of turnsIn(hand)) {
      const misstep = missteps.find((each) => each.place === place);
      if (!misstep) continue;
      const { better, loss, isInaccuracy } = misstep;
      const id = `${view.hands[hand.seat]} ${place}`;
      mistakes.push({ id, view, answer: better, theme: themeOf(view, better), loss, isInaccuracy });
    }
  }
  return { mistakes, hands: hands.length };
}

/** The player's mistakes in their latest hands, newest first. Each hand is graded once, and its grades are stored. */
export function useOwnMistakes() {
  const { matches, isPending, error: historyError } = useOwnMatches();
  const [progress, setProgress] = useState(0);
  const { data, error } = useQuery({
    queryKey: ['own mistakes', matches.map(({ id }) => id)],
    queryFn: ({ signal }) => mistakesIn(latestHands(matches), setProgress, signal),
    enabled: !isPending,
  });
  // If the history could not be fetched, an empty list does not mean that the player has no hands.
  if (historyError && matches.length === 0)
    return { found: undefined, error: new Error(messageOf(historyError)), progress };
  return { found: data, error, progress };
}
