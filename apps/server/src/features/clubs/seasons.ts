import { CLUB_LIMITS, memberKeyOf } from '@42/protocol';
import { and, eq, gte, lt, ne, or, type SQL } from 'drizzle-orm';
import { ApiError } from '../../platform/api-error.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Editing } from './procedures.ts';
import { clubEvents, clubSeasons, type Season } from './schema.ts';

/** A club's seasons, oldest first. It always has one. */
type Seasons = readonly [Season, ...Season[]];

export async function seasonsOf(db: Db, club: string): Promise<Seasons> {
  const { firstDay, name } = clubSeasons;
  const [first, ...later] = await db
    .select({ firstDay, name })
    .from(clubSeasons)
    .where(eq(clubSeasons.club, club))
    .orderBy(firstDay);
  if (!first) throw new ApiError('club-not-found', 'That club has just been deleted.');
  return [first, ...later];
}

export const seasonOn = (seasons: Seasons, day: string): Season =>
  seasons.findLast(({ firstDay }) => firstDay <= day) ?? seasons[0];

/** A condition that holds for the events of one of the seasons. There is none if that is the only season. */
export function inSeason(seasons: Seasons, season: Season): SQL | undefined {
  const index = seasons.indexOf(season);
  const next = seasons[index + 1];
  return and(index > 0 ? gte(clubEvents.day, season.firstDay) : undefined, next && lt(clubEvents.day, next.firstDay));
}

export function inSeasonOrUnfinished(seasons: Seasons, season: Season): SQL | undefined {
  const isInSeason = inSeason(seasons, season);
  // No condition means every event. `or` would skip it, and so keep only the unfinished ones.
  return isInSeason && or(isInSeason, ne(clubEvents.status, 'over'));
}

const beginningOn = (club: string, day: string) => and(eq(clubSeasons.club, club), eq(clubSeasons.firstDay, day));

/** Adds a season, or changes the one that began on `was`. Events fall into seasons by their days, so none is lost. */
export async function saveSeason({ db, club }: Editing, season: Season, was?: string): Promise<void> {
  const others = (await seasonsOf(db, club.code)).filter(({ firstDay }) => firstDay !== was);
  const sameDay = others.find(({ firstDay }) => firstDay === season.firstDay);
  const sameName = others.find(({ name }) => memberKeyOf(name) === memberKeyOf(season.name));
  if (sameDay) throw new ApiError('name-taken', `The season ${sameDay.name} begins on that day already.`);
  if (sameName) throw new ApiError('name-taken', `There is a season called ${sameName.name} already.`);
  if (others.length >= CLUB_LIMITS.seasons) {
    throw new ApiError('too-many', `A club has at most ${CLUB_LIMITS.seasons} seasons.`);
  }
  if (was) await db.delete(clubSeasons).where(beginningOn(club.code, was));
  await db.insert(clubSeasons).values({ club: club.code, ...season });
}

export async function removeSeason({ db, club }: Editing, firstDay: string): Promise<void> {
  if ((await seasonsOf(db, club.code)).every((season) => season.firstDay === firstDay)) {
    throw new ApiError('malformed', 'A club needs one season. You can give this one another name or day.');
  }
  await db.delete(clubSeasons).where(beginningOn(club.code, firstDay));
}
