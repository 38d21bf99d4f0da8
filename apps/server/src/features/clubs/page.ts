// What a club's page shows: the same to everyone, but for the part that is the viewer's own.
import type { Db } from '../../platform/db/database.ts';
import { organisersOf } from './clubs.ts';
import { todayIn } from './days.ts';
import { eventsOf, type ListedEvent } from './events.ts';
import type { Club, Member } from './schema.ts';
import { tableOver } from './season-table.ts';
import { inSeason, inSeasonOrUnfinished, seasonOn, seasonsOf } from './seasons.ts';

function ownPart({ id, name, contact, isOrganiser, hasLeft, linkDigest }: Member) {
  return { id, name, contact, isOrganiser, hasLeft, hasLink: linkDigest !== null };
}

/** The table and the past events are those of the season that has `day` in it, which by default is today. */
export async function pageOf(db: Db, club: Club, own: Member | undefined, now: number, day?: string) {
  const { code, name, notice, timeZone } = club;
  const today = todayIn(club, now);
  const seasons = await seasonsOf(db, code);
  const season = seasonOn(seasons, day ?? today);
  const events = await eventsOf(db, club, now, inSeasonOrUnfinished(seasons, season));
  const dueOn = ({ nextDay }: ListedEvent) => nextDay ?? today;
  const coming = events.filter(({ isComing }) => isComing).sort((one, other) => dueOn(one).localeCompare(dueOn(other)));
  return {
    code,
    name,
    notice,
    timeZone,
    today,
    organisers: (await organisersOf(db, code)).map((organiser) => organiser.name),
    seasons: [...seasons],
    season,
    coming,
    past: events.filter((event) => !event.isComing && seasonOn(seasons, event.day) === season),
    table: await tableOver(db, code, inSeason(seasons, season)),
    own: own ? ownPart(own) : null,
  };
}
