import type { Move, Trick, View } from '@42/engine';

export type TableChange =
  | Move
  | { readonly type: 'deal' }
  | { readonly type: 'trick'; readonly trick: Trick }
  | { readonly type: 'outcome'; readonly outcome: 'made' | 'set' };

function storyOf({ bids, contract, tricks, trick, outcome, phase }: View): TableChange[] {
  if (phase === 'dealing' && bids.length === 0) return [];
  const asMoves = (plays: View['trick']) => plays.map((play): Move => ({ type: 'play', ...play }));
  const story: TableChange[] = [{ type: 'deal' }, ...bids];
  if (contract?.declaration)
    story.push({ type: 'declare', seat: contract.declarer, declaration: contract.declaration });
  for (const taken of tricks) story.push(...asMoves(taken.plays), { type: 'trick', trick: taken });
  story.push(...asMoves(trick));
  return outcome ? [...story, { type: 'outcome', outcome }] : story;
}

function identityOf(change: TableChange): string {
  if (change.type === 'trick') return `trick ${change.trick.plays.map(({ domino }) => domino)}`;
  return JSON.stringify(change, Object.keys(change).sort());
}

/** Counts from 0. A finished hand is among the results, but stays on the table until the next deal. */
export const handNumber = ({ results, phase }: View): number =>
  results.length - (phase === 'dealing' || phase === 'over' ? 1 : 0);

/** What took place between two views, in order, for announcements and sounds. A take-back gives nothing. */
export function tableChangesBetween(before: View, after: View): TableChange[] {
  const known = handNumber(before) === handNumber(after) ? storyOf(before) : [];
  const told = new Set(known.map(identityOf));
  return storyOf(after).filter((change) => !told.has(identityOf(change)));
}
