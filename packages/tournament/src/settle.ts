import type { TournamentMatch } from './match.ts';
import { matchesInPlay, matchesOf } from './matches.ts';
import { type Pairing, type Sitting, type Tournament, withSitting } from './tournament.ts';
import { walkOver } from './walkovers.ts';

/** Drops the sittings of matches that a correction has taken out of the draw. */
function withoutStraySittings(tournament: Tournament): Tournament {
  const isRecent = ({ stage, round }: TournamentMatch) =>
    stage !== 'qualifying' || round > tournament.pastSittings.length;
  const kept = matchesOf(tournament).filter((match) => match.sitting && isRecent(match));
  if (kept.length === Object.keys(tournament.sittings).length) return tournament;
  return { ...tournament, sittings: Object.fromEntries(kept.map(({ id, sitting }) => [id, sitting as Sitting])) };
}

/**
 * Gives each match in play a sitting, at a table of its own. If a reopened match wants the table of one that was
 * already being played, the reopened match moves. In a league only the matches of one day share the tables.
 */
function seated(unseated: Tournament, wereInPlay: ReadonlySet<string>, now: number): Tournament {
  const inPlay = matchesInPlay(unseated);
  const placeOf = (match: TournamentMatch, table: number) => `${match.day} ${table}`;
  const holders = new Map<string, string>();
  for (const match of inPlay) {
    const place = match.sitting && placeOf(match, match.sitting.table);
    if (place && (wereInPlay.has(match.id) || !holders.has(place))) holders.set(place, match.id);
  }
  let tournament = withoutStraySittings(unseated);
  const added: Record<string, Sitting> = {};
  for (const match of inPlay) {
    const { id, stage, sitting, teams } = match;
    if (sitting && holders.get(placeOf(match, sitting.table)) === id) continue;
    let table = 1;
    while (holders.has(placeOf(match, table))) table++;
    holders.set(placeOf(match, table), id);
    const clock = stage === 'qualifying' ? {} : { startedAt: now };
    if (sitting) tournament = withSitting(tournament, id, { table, ...clock });
    else added[id] = { teams: teams as Pairing, games: [], claims: [], room: null, table, ...clock };
  }
  const hasAdded = Object.keys(added).length > 0;
  return hasAdded ? { ...tournament, sittings: { ...tournament.sittings, ...added } } : tournament;
}

const withoutFinishedRooms = (tournament: Tournament): Tournament =>
  matchesOf(tournament)
    .filter(({ state, sitting }) => state === 'over' && sitting?.room)
    .reduce((now, { id }) => withSitting(now, id, { room: null }), tournament);

const idsInPlay = (tournament: Tournament) => new Set(matchesInPlay(tournament).map(({ id }) => id));

/** One walkover may lead to the next, so they are applied until none is left. */
function withWalkovers(before: Tournament, changed: Tournament, now: number): Tournament {
  const tournament = withoutFinishedRooms(seated(changed, idsInPlay(before), now));
  const forfeited = walkOver(tournament);
  return forfeited === tournament ? tournament : withWalkovers(tournament, forfeited, now);
}

/** Applies the automatic effects of any change: new matches get tables, and teams that have gone home forfeit. */
export function settle(before: Tournament, changed: Tournament, now: number): Tournament {
  const settled = withWalkovers(before, changed, now);
  // A correction may take a match out of the draw, and a walkover put it back. Its players must notice nothing.
  const wereInPlay = idsInPlay(before);
  const goingOn = matchesInPlay(settled).filter(
    ({ id, teams }) => wereInPlay.has(id) && String(changed.sittings[id]?.teams) === String(teams),
  );
  const interrupted = goingOn.filter(({ id, sitting }) => sitting !== changed.sittings[id]);
  if (interrupted.length === 0) return settled;
  const restored = interrupted.reduce(
    (each, { id }) => withSitting(each, id, changed.sittings[id] as Sitting),
    settled,
  );
  return seated(restored, new Set(goingOn.map(({ id }) => id)), now);
}
