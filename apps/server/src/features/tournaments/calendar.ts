// A league's matches as an iCalendar file. It holds only what anyone with the league's link can read.
import type { WatchedTournament } from '@42/protocol';
import {
  addDays,
  hasSchedule,
  lineupNamesOf,
  marksInWords,
  matchesOf,
  midnightOf,
  type Tournament,
  type TournamentMatch,
  teamById,
} from '@42/tournament';
import ical from 'ical-generator';
import { ApiError } from '../../platform/api-error.ts';

function descriptionOf(tournament: Tournament, match: TournamentMatch): string {
  const players = `${lineupNamesOf(tournament, match, 0)} v ${lineupNamesOf(tournament, match, 1)}.`;
  const part = match.stage === 'qualifying' ? `round ${match.round}` : 'play-off';
  const score = marksInWords(match.sitting?.games ?? []);
  return [`${tournament.name}, ${part}.`, players, score].filter(Boolean).join('\n');
}

/**
 * Each match is an event that lasts all day, which no time zone can shift. Its id stays the same when it is moved, so a
 * calendar that reads the file again moves the event. A forfeit is left out, since nobody need come to it.
 */
export function calendarOf({ code, revision, tournament }: WatchedTournament, teamId: string | undefined): string {
  if (!hasSchedule(tournament.format)) throw new ApiError('invalid-format', 'Only a league has a calendar.');
  const team = teamById(tournament, teamId);
  if (teamId !== undefined && !team) throw new ApiError('no-such-team', 'This tournament has no such team.');
  const calendar = ical({ prodId: { company: 'Texas 42', product: 'League' } });
  for (const match of matchesOf(tournament)) {
    const { id, day, teams, sitting } = match;
    if (!day || !sitting || sitting.isForfeit || sitting.isAbandoned || (team && !teams.includes(team.id))) continue;
    calendar.createEvent({
      id: `${code}-${id}@texas42`,
      sequence: revision,
      allDay: true,
      start: midnightOf(day),
      end: midnightOf(addDays(day, 1)),
      summary: teams.map((each) => teamById(tournament, each)?.name).join(' v '),
      description: descriptionOf(tournament, match),
    });
  }
  return calendar.toString();
}
