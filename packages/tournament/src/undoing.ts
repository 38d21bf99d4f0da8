// What a change would take away, found by comparing the matches before and after it.
import type { MarksPair } from './format.ts';
import { marksInWords, type TournamentMatch } from './match.ts';
import { matchesOf } from './matches.ts';
import { sideById, teamsOnSide } from './sides.ts';
import { gamesClaimed, gamesEntered, hasScore, type Sitting, type Tournament, teamById } from './tournament.ts';

const MAX_NAMED = 4;

/** A match as it was, and as it now is, if it still has the same teams. */
interface Difference {
  readonly was: TournamentMatch & { readonly sitting: Sitting };
  readonly is: TournamentMatch | undefined;
}

function differencesBetween(before: Tournament, after: Tournament): Difference[] {
  const earlier = matchesOf(before);
  const later = matchesOf(after);
  // The matches of an untouched round are the very same objects, so most are passed over at once.
  const changed = new Map(later.filter((match, index) => match !== earlier[index]).map((match) => [match.id, match]));
  return earlier
    .filter((match, index): match is Difference['was'] => match !== later[index] && !!match.sitting)
    .map((was) => {
      const is = changed.get(was.id);
      return { was, is: String(is?.teams) === String(was.teams) ? is : undefined };
    });
}

function lostGames({ was, is }: Difference): readonly MarksPair[] {
  const entered = gamesEntered(was.sitting);
  const begins = (games: readonly MarksPair[]) => String(games.slice(0, entered.length)) === String(entered);
  if (!is?.sitting) return entered;
  // Games that a walkover sets aside count as lost in the change that causes the walkover, but not in later changes.
  const isSetAside = is.sitting.beforeWalkover && !was.sitting.beforeWalkover && !begins(is.sitting.games);
  return !isSetAside && begins(gamesEntered(is.sitting)) ? [] : entered;
}

/** Unconfirmed scores are not lost while any still awaits confirmation, nor when one of them has become the result. */
function lostClaims({ was: { sitting }, is }: Difference): readonly MarksPair[] {
  const result = is?.sitting?.isForfeit ? undefined : is?.sitting?.games[sitting.games.length];
  const isAgreed = sitting.claims.some(({ marks }) => String(marks) === String(result));
  return is?.sitting?.claims.length || isAgreed ? [] : sitting.claims.flatMap(gamesClaimed);
}

export const losesScores = (before: Tournament, after: Tournament): boolean =>
  differencesBetween(before, after).some((each) => lostGames(each).length + lostClaims(each).length > 0);

function lossesIn(after: Tournament, difference: Difference): string[] {
  const { was, is } = difference;
  const who = () => was.teams.map((id) => sideById(after, id)?.name).join(' v ');
  const hasLeaver = () => was.teams.flatMap(teamsOnSide).some((id) => teamById(after, id)?.isGone);
  const games = marksInWords(lostGames(difference));
  const claims = marksInWords(lostClaims(difference));
  const becomes = is?.sitting?.games[0] ? `becomes ${marksInWords(is.sitting.games)}` : 'has no score';
  const losses = [
    games && (is ? `${who()}, entered as ${games}, ${becomes}.` : `${who()} (${games}) is taken back.`),
    claims && `${who()} loses what its players entered (${claims}).`,
  ].filter(Boolean);
  const isCalledOff = !is && losses.length === 0 && !hasLeaver();
  return isCalledOff ? [`${who()} is called off.`] : losses;
}

/**
 * The scores and the pairings that a change would take away, in words. Null if there are none, or if `agreed` is an
 * earlier such answer that names all the scores.
 *
 * `agreed` works like an ETag: the director's page sends back, unchanged, the answer that it showed. The words are only
 * compared with what this function would write now, and never read for their meaning, so they can be reworded freely. A
 * score that was entered or changed since is not among them, and the director is asked again.
 */
export function undoneBetween(before: Tournament, after: Tournament, agreed?: string): string | null {
  const differences = differencesBetween(before, after);
  // Every score is named. Of the pairings, which can be drawn again, only the first few are.
  const scores = differences.filter(({ was }) => hasScore(was)).flatMap((each) => lossesIn(after, each));
  if (agreed && scores.every((loss) => agreed.includes(loss))) return null;
  const pairings = differences.filter(({ was }) => !hasScore(was)).flatMap((each) => lossesIn(after, each));
  const more = pairings.length - MAX_NAMED;
  return [...scores, ...pairings.slice(0, MAX_NAMED), ...(more > 0 ? [`And ${more} more.`] : [])].join(' ') || null;
}
