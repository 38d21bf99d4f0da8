import { maskContacts } from './contacts.ts';
import { dealsPlayedAt } from './duplicate.ts';
import { memberById } from './entries.ts';
import type { GamesFormat, MarksPair } from './format.ts';
import { sideOfPlayer } from './lineups.ts';
import { marksInWords, mostGamesIn, otherSide, type TournamentMatch, winnerAfter } from './match.ts';
import { matchById, matchesInPlay } from './matches.ts';
import { TournamentRefusal } from './refusal.ts';
import {
  type Claim,
  gamesClaimed,
  gamesFormatOf,
  type Scorer,
  type Sitting,
  type Tournament,
  withSitting,
} from './tournament.ts';

/**
 * The most marks that one hand can be worth: a plunge of four, raised by one mark by each of the other three players.
 */
const MAX_MARKS_A_HAND = 7;

/** A match, as whoever changes it saw it. */
export interface SeenMatch {
  readonly match: string;
  /** If it now has other teams than these, the change is refused. */
  readonly teams?: readonly [string | null, string | null];
}

export interface Score extends SeenMatch {
  /** The game's number, counted from 1. Only a best of three needs it. */
  readonly game?: number;
  readonly marks: MarksPair;
}

const isSame = (one: MarksPair | undefined, other: MarksPair) => one?.[0] === other[0] && one[1] === other[1];

const notOpen = (reason: string) => new TournamentRefusal('match-not-open', reason);

export function matchAsSeen(tournament: Tournament, seen: SeenMatch): TournamentMatch {
  const match = matchById(tournament, seen.match);
  if (!seen.teams || String(seen.teams) === String(match.teams)) return match;
  throw notOpen('That match has other teams now, so nothing was entered. Look at it again.');
}

function sittingOf({ sitting, isBye }: TournamentMatch): Sitting {
  if (!sitting) throw notOpen(isBye ? 'A bye has no score to enter.' : 'The teams of that match are not known yet.');
  return sitting;
}

function faultIn({ marksToWin, minutes }: GamesFormat, { isCut }: Sitting, marks: MarksPair): string | undefined {
  const most = Math.max(...marks);
  const least = Math.min(...marks);
  if (!marks.every((each) => Number.isInteger(each) && each >= 0)) return 'marks are whole numbers from 0';
  if (most === least) return 'a game has a winner, so a tie is played off with one more hand';
  if (least >= marksToWin) return `the game ends when one team reaches ${marksToWin}`;
  if (most >= marksToWin + MAX_MARKS_A_HAND) return `a game to ${marksToWin} cannot reach ${most}`;
  return most < marksToWin && !isCut && !minutes
    ? `the winners must reach ${marksToWin}, unless time is called`
    : undefined;
}

/** The match's games with this score included. A later game is dropped if the match is now decided without it. */
function gamesWith(
  tournament: Tournament,
  match: TournamentMatch,
  { game, marks }: Score,
  unconfirmed: readonly MarksPair[] = [],
): readonly MarksPair[] {
  const format = gamesFormatOf(tournament);
  const sitting = sittingOf(match);
  const most = mostGamesIn(format, match);
  const fault = faultIn(format, sitting, marks);
  if (fault) throw new TournamentRefusal('impossible-score', `${marksInWords([marks])} cannot be the score: ${fault}.`);
  const earlier = sitting.isForfeit ? [] : [...sitting.games, ...unconfirmed];
  const index = (game ?? 1) - 1;
  if (!game && most > 1) throw new TournamentRefusal('impossible-score', 'This is a best of three, so say which game.');
  if (index > earlier.length || winnerAfter(earlier.slice(0, index), most) !== null) {
    throw notOpen(`Game ${index + 1} of that match is not being played.`);
  }
  const games = earlier.toSpliced(index, 1, marks);
  return games.filter((_, before) => winnerAfter(games.slice(0, before), most) === null);
}

/** What is left to confirm once a game has been added. A claim that had another score for that game is dropped whole. */
const claimsAfter = (claims: readonly Claim[], added: MarksPair | undefined): Claim[] =>
  claims.flatMap(({ team, by, marks, later: [next, ...later] = [] }) =>
    next && isSame(added, marks) ? { team, by, marks: next, later } : [],
  );

/** `scorers` are recorded for each game that is new or different. */
function withGames(
  tournament: Tournament,
  match: TournamentMatch,
  games: readonly MarksPair[],
  scorers: readonly Scorer[],
  isForfeit?: true,
): Tournament {
  const old = sittingOf(match);
  const isKept = old.games.every((marks, index) => isSame(games[index], marks));
  const isAsLong = games.length === old.games.length;
  if (isKept && isAsLong && isForfeit === old.isForfeit) return tournament;
  // A correction to an earlier game of three leaves the game in play as it was.
  const playsOn = isAsLong && !isForfeit && winnerAfter(games, mostGamesIn(tournament.format, match)) === null;
  return withSitting(tournament, match.id, {
    games,
    enteredBy: games.map((marks, index) =>
      isSame(old.games[index], marks) ? (old.enteredBy?.[index] ?? []) : scorers,
    ),
    isForfeit,
    isCorrected: games.length > 0 ? old.isCorrected || !isKept || undefined : undefined,
    isAbandoned: undefined,
    beforeWalkover: undefined,
    room: playsOn ? old.room : null,
    claims: playsOn ? old.claims : claimsAfter(old.claims, isForfeit ? undefined : games[old.games.length]),
  });
}

export function setScore(tournament: Tournament, score: Score, scorers: readonly Scorer[]): Tournament {
  const match = matchAsSeen(tournament, score);
  return withGames(tournament, match, gamesWith(tournament, match, score), scorers);
}

export const clearScore = (tournament: Tournament, seen: SeenMatch): Tournament =>
  withGames(tournament, matchAsSeen(tournament, seen), [], []);

/** Games count in qualifying, so there a forfeit keeps those that were played, and gives each of the rest. */
export function forfeit(
  tournament: Tournament,
  match: TournamentMatch,
  team: string,
  scorers: readonly Scorer[] = [],
): Tournament {
  const [winners, losers] = gamesFormatOf(tournament).forfeit;
  if (!match.teams.includes(team)) throw new TournamentRefusal('no-such-team', 'That team is not in that match.');
  const side = match.teams[0] === team ? 0 : 1;
  const sitting = sittingOf(match);
  if (sitting.isForfeit && match.winner === otherSide(side)) return tournament;
  const countsGames = match.stage === 'qualifying';
  const most = countsGames ? mostGamesIn(tournament.format, match) : 1;
  const games = countsGames && match.state === 'playing' ? [...sitting.games] : [];
  while (winnerAfter(games, most) === null) games.push(side === 0 ? [losers, winners] : [winners, losers]);
  return withGames(tournament, match, games, scorers, true);
}

/**
 * Records the score that a player reports. The score counts once the other team reports the same one, and until then
 * each team can see the other's report.
 */
export function claimScore(tournament: Tournament, player: string, score: Score): Tournament {
  const match = matchAsSeen(tournament, score);
  const side = sideOfPlayer(tournament, match, player);
  const team = side !== undefined && match.teams[side];
  const sitting = sittingOf(match);
  const own = sitting.claims.filter((claim) => claim.team === team).flatMap(gamesClaimed);
  const games = gamesWith(tournament, match, score, own);
  const { game = 1, marks } = score;
  if (!team) throw new TournamentRefusal('no-such-team', 'Your team is not in that match.');
  const standing = sitting.games[game - 1];
  if (isSame(standing, marks)) return tournament;
  if (standing && mostGamesIn(tournament.format, match) > 1) {
    throw notOpen(`Game ${game} is in already, as ${marksInWords([standing])}. Only the director can correct it.`);
  }
  if (match.state === 'over') {
    throw notOpen(
      `The score stands at ${marksInWords(sitting.games) || 'no result'}. Only the director can correct it.`,
    );
  }
  const by: Scorer = { role: 'player', name: maskContacts(memberById(tournament, player).name) };
  const theirs = sitting.claims.filter((claim) => claim.team !== team);
  const [next = marks, ...later] = games.slice(sitting.games.length);
  const agreed = theirs.find((claim) => isSame(claim.marks, next));
  if (agreed) return withGames(tournament, match, [...sitting.games, next], [agreed.by, by]);
  const claim = { team, by, marks: next, ...(later.length > 0 && { later }) };
  return withSitting(tournament, match.id, { claims: [...theirs, claim] });
}

/** Moves a match to a table. If both it and another match there are being played, the two swap tables. */
export function moveToTable(tournament: Tournament, id: string, table: number): Tournament {
  const match = matchById(tournament, id);
  const from = sittingOf(match).table;
  const isThere = (each: TournamentMatch) => each.sitting?.table === table && each.day === match.day;
  const other = match.state === 'playing' && matchesInPlay(tournament).find(isThere);
  return withSitting(other ? withSitting(tournament, other.id, { table: from }) : tournament, id, { table });
}

/** A table of duplicate plays its deals in order, so a score for any deal but its next is a repeat, and is ignored. */
export function scoreDeal(tournament: Tournament, table: string, deal: number, marks: MarksPair): Tournament {
  if (deal !== dealsPlayedAt(tournament, table)) return tournament;
  const scored = { ...tournament, dealScores: [...tournament.dealScores, { table, deal, marks }] };
  return scored.sittings[table] ? withSitting(scored, table, { dealsPlayed: deal + 1, room: null }) : scored;
}
