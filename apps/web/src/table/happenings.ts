import type { Move, Trick, View } from '@42/engine';

export type Happening =
  | Move
  | { readonly type: 'deal' }
  | { readonly type: 'trick'; readonly trick: Trick }
  | { readonly type: 'outcome'; readonly outcome: 'made' | 'set' };

function storyOf({ bids, contract, tricks, trick, outcome, phase }: View): Happening[] {
  if (phase === 'dealing' && bids.length === 0) return [];
  const asMoves = (plays: View['trick']) => plays.map((play): Move => ({ type: 'play', ...play }));
  const story: Happening[] = [{ type: 'deal' }, ...bids];
  if (contract?.declaration)
    story.push({ type: 'declare', seat: contract.declarer, declaration: contract.declaration });
  for (const taken of tricks) story.push(...asMoves(taken.plays), { type: 'trick', trick: taken });
  story.push(...asMoves(trick));
  return outcome ? [...story, { type: 'outcome', outcome }] : story;
}

function identityOf(happening: Happening): string {
  if (happening.type === 'trick') return `trick ${happening.trick.plays.map(({ domino }) => domino)}`;
  return JSON.stringify(happening, Object.keys(happening).sort());
}

/** Counts from 0. A finished hand is among the results, but stays on the table until the next deal. */
export const handNumber = ({ results, phase }: View): number =>
  results.length - (phase === 'dealing' || phase === 'over' ? 1 : 0);

/** What took place between two views, in order, for announcements and sounds. A take-back gives nothing. */
export function happeningsBetween(before: View, after: View): Happening[] {
  const known = handNumber(before) === handNumber(after) ? storyOf(before) : [];
  const told = new Set(known.map(identityOf));
  return storyOf(after).filter((happening) => !told.has(identityOf(happening)));
}
