import type { Move, Trick, View } from '@42/engine';
import { movesIn } from '@42/engine/internal';

export type TableChange =
  | Move
  | { readonly type: 'deal' }
  | { readonly type: 'trick'; readonly trick: Trick }
  | { readonly type: 'outcome'; readonly outcome: 'made' | 'set' };

function changesSoFar(view: View): TableChange[] {
  const { bids, tricks, outcome, phase } = view;
  if (phase === 'dealing' && bids.length === 0) return [];
  const changes: TableChange[] = [{ type: 'deal' }];
  for (const move of movesIn(view)) {
    changes.push(move);
    const ended = move.type === 'play' && tricks.find(({ plays }) => plays.at(-1)?.domino === move.domino);
    if (ended) changes.push({ type: 'trick', trick: ended });
  }
  return outcome ? [...changes, { type: 'outcome', outcome }] : changes;
}

function identityOf(change: TableChange): string {
  if (change.type === 'trick') return `trick ${change.trick.plays.map(({ domino }) => domino)}`;
  return JSON.stringify(change, Object.keys(change).sort());
}

/** Counts from 0. A finished hand is among the results, but stays on the table until the next deal. */
export const handNumber = ({ results, phase }: View): number =>
  results.length - (phase === 'dealing' || phase === 'over' ? 1 : 0);

/** What took place between two views, in order, for announcements and sounds. After a take-back the list is empty. */
export function tableChangesBetween(before: View, after: View): TableChange[] {
  const known = handNumber(before) === handNumber(after) ? changesSoFar(before) : [];
  const told = new Set(known.map(identityOf));
  return changesSoFar(after).filter((change) => !told.has(identityOf(change)));
}
