import { apply, type Match, type Move, type Team, teamOf, viewFor } from '@42/engine';
import { playOut } from '../support/match-ups.ts';

/** The marks that a team wins, less those that it loses, when bots at effort 0 finish the match's first hand. */
export function marksFrom(match: Match, team: Team, random: () => number): number {
  const { score } = viewFor(playOut(match, ['challenging', 'challenging'], { random, effort: 0 }), 'public');
  return 2 * score[team] - score['north-south'] - score['east-west'];
}

/** How many more marks one call wins than another, in the deal as it really lies. */
export function gainOver(match: Match, call: Move, other: Move, random: () => number): number {
  const marksAfter = (move: Move) => marksFrom(apply(match, move), teamOf(call.seat), random);
  return marksAfter(call) - marksAfter(other);
}
