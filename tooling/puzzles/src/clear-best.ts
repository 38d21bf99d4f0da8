// Decides whether one move is clearly best, given what its player can know. A move's worth is the marks that it is
// expected to win, less those that it is expected to lose.
import type { Move, View } from '@42/engine';
import { isSameMove, setOf } from '@42/engine/internal';
import { appraise, comparerFor, isPlausible } from '@42/engine/internal/ai';

/** The best move must lead by this much, which is the gap that a review grades as a mistake. */
const MARGIN = 0.24;
/** The first, quick search is noisy, so it must show a larger lead. */
const FIRST_MARGIN = 0.3;
const FIRST_EFFORT = 0.3;
/** A suit that nobody would name is dismissed if it trails by this much in a few deals. */
const GLANCE_MARGIN = 0.6;
const GLANCE_EFFORT = 0.1;

/** The moves from the best to the worst, if a quick search finds the first to be far the best. */
export function likelyOrder(view: View, random: () => number): Move[] | undefined {
  // Asking for one move makes the search weigh every domino, and play a call out.
  const including = view.phase === 'declaring' ? undefined : view.legal.at(-1);
  const [best, ...rest] = appraise(view, { random, effort: FIRST_EFFORT, including });
  if (!best || rest.some(({ worth }) => best.worth - worth < FIRST_MARGIN)) return undefined;
  const searched = [best, ...rest.toSorted((one, other) => other.worth - one.worth)].map(({ move }) => move);
  return [...searched, ...view.legal.filter((move) => !searched.some((each) => isSameMove(each, move)))];
}

/**
 * The lead of `best` over the next best move, by the very figures that the player will be shown. It is undefined unless
 * every rival trails by the margin, and has a reason against it that names a cause.
 */
export function confirmedLead(view: View, best: Move, rivals: readonly Move[]): number | undefined {
  const hand = setOf(view.hands[best.seat] ?? []);
  const compare = comparerFor(view, {});
  const glance = view.phase === 'declaring' ? comparerFor(view, { effort: GLANCE_EFFORT }) : undefined;
  let least = Infinity;
  for (const rival of rivals) {
    const isUnlikely = rival.type === 'declare' && !isPlausible(hand, rival.declaration);
    if (isUnlikely && glance && glance(best, rival).lead >= GLANCE_MARGIN) continue;
    const { lead, hasCause } = compare(best, rival);
    if (lead < MARGIN || !hasCause) return undefined;
    least = Math.min(least, lead);
  }
  return least;
}
