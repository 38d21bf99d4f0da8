// Everything that a club keeps, as CSV.
import { sheetOf } from '../../platform/csv.ts';
import type { Db } from '../../platform/db/database.ts';
import { checkIsOrganiser } from './clubs.ts';
import { todayIn } from './days.ts';
import { eventsOf } from './events.ts';
import { resultsWhere } from './records.ts';
import { rosterOf } from './roster.ts';
import type { Club, Member } from './schema.ts';
import { tableOver } from './season-table.ts';
import { inSeason, seasonOn, seasonsOf } from './seasons.ts';

interface Export {
  readonly db: Db;
  readonly club: Club;
  readonly own: Member | undefined;
  readonly now: number;
  /** Any day of the season that is wanted. By default it is today. */
  readonly day?: string;
}

const TALLY = ['Wins', 'Losses', 'Marks for', 'Marks against'];

const STATUS = { open: 'Not started', playing: 'Not finished', over: 'Over' };

const yesOrNo = (isSo: boolean) => (isSo ? 'Yes' : 'No');

async function seasonWanted({ db, club, now, day }: Export) {
  const seasons = await seasonsOf(db, club.code);
  const season = seasonOn(seasons, day ?? todayIn(club, now));
  return { name: season.name, events: inSeason(seasons, season) };
}

async function table(wanted: Export): Promise<string> {
  const season = await seasonWanted(wanted);
  const lines = await tableOver(wanted.db, wanted.club.code, season.events);
  const data = lines.map(({ place, name, member, entries, firsts, wins, losses, marksFor, marksAgainst }) => {
    return [season.name, place, name, yesOrNo(member !== null), entries, firsts, wins, losses, marksFor, marksAgainst];
  });
  return sheetOf(['Season', 'Place', 'Name', 'Member', 'Events entered', 'First places', ...TALLY], data);
}

async function results(wanted: Export): Promise<string> {
  const rows = await resultsWhere(wanted.db, wanted.club.code, (await seasonWanted(wanted)).events);
  const data = rows.map(({ season, day, eventName, event, memberName, playedAs, isSubstitute, place, ...tally }) => {
    const who = [memberName ?? playedAs, playedAs, yesOrNo(memberName !== null), yesOrNo(isSubstitute)];
    return [season, day, eventName, event, ...who, place, tally.wins, tally.losses, tally.marksFor, tally.marksAgainst];
  });
  return sheetOf(
    ['Season', 'Day', 'Event', 'Code', 'Name', 'Played as', 'Member', 'Substitute', 'Place', ...TALLY],
    data,
  );
}

async function events({ db, club, now }: Export): Promise<string> {
  const seasons = await seasonsOf(db, club.code);
  const data = (await eventsOf(db, club, now)).map(({ day, name, code, kind, status, champions }) => {
    const format = kind === 'stages' ? 'tournament' : kind;
    return [seasonOn(seasons, day).name, day, name, code, format, STATUS[status], champions.join('; ')];
  });
  return sheetOf(['Season', 'Day', 'Event', 'Code', 'Format', 'Status', 'Winners'], data);
}

async function roster({ db, club, own }: Export): Promise<string> {
  checkIsOrganiser(own);
  const data = (await rosterOf(db, club)).map(({ name, contact, isOrganiser, hasLeft }) => {
    return [name, contact, yesOrNo(isOrganiser), yesOrNo(hasLeft)];
  });
  return sheetOf(['Name', 'Contact', 'Organiser', 'Has left'], data);
}

export const SHEETS = { table, results, events, roster };

export const SHEET_NAMES = Object.keys(SHEETS) as (keyof typeof SHEETS)[];
