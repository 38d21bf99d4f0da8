// An online match's room: who sits where, and under what rules.
import { type Seat, seatAfter } from '@42/engine';
import { clip, LIMITS } from '@42/protocol';
import { byTheRules, type ReservedOpening, type RoomSettings, settingsFor } from '@42/room';
import {
  type Format,
  hasSchedule,
  lineupOf,
  maskContacts,
  matchesOnline,
  mostGamesIn,
  sharesDeals,
  sideById,
  type Tournament,
  type TournamentMatch,
} from '@42/tournament';
import type { Stored } from './schema.ts';

/** A match's first team sits north and south. */
const SEATS_OF = [
  ['north', 'south'],
  ['east', 'west'],
] as const;

/** A deal of duplicate is a match of one hand, so somebody must bid it. */
export function settingsOf(format: Format): RoomSettings {
  const game =
    format.kind === 'duplicate' ? ({ marksToWin: 1, allPass: 'forced' } as const) : { marksToWin: format.marksToWin };
  return byTheRules(() => settingsFor({ ...format.rules, ...game }));
}

export const shakerOf = (deal: number): Seat => seatAfter('north', deal);

const waitEndsAt = ({ waitMinutes }: Format, since: number): number => since + 60_000 * waitMinutes;

/** A team that has gone home has no seats. */
export function holdersAt({ tournament, secrets }: Stored, match: TournamentMatch) {
  return ([0, 1] as const).flatMap((side) => {
    const lineup = sideById(tournament, match.teams[side])?.isGone ? [] : lineupOf(tournament, match, side);
    return SEATS_OF[side].flatMap((seat, index) => {
      const player = lineup[index];
      if (!player) return [];
      const person = secrets.people[player.id];
      return { seat, name: clip(maskContacts(player.name), LIMITS.name), people: person ? [person] : [] };
    });
  });
}

export const openRoomsOf = (tournament: Tournament) =>
  matchesOnline(tournament).flatMap((match) => (match.sitting?.room ? { match, ...match.sitting.room } : []));

/** The rooms at which a team that has not come will forfeit, each with the time from which it does. */
export function forfeitWaitsOf(tournament: Tournament) {
  const { format } = tournament;
  if (format.noShow !== 'forfeit' || hasSchedule(format)) return [];
  return openRoomsOf(tournament).map(({ code, match, since }) => ({ code, match, endsAt: waitEndsAt(format, since) }));
}

/** The table of a scheduled match has no clock, and waits for its players for as long as they take. */
export function openingFor(stored: Stored, match: TournamentMatch, now: number): Omit<ReservedOpening, 'code'> {
  const { name, format } = stored.tournament;
  const deal = match.sitting?.dealsPlayed ?? 0;
  const hands = sharesDeals(format) && stored.secrets.deals[deal];
  return {
    settings: settingsOf(format),
    turnSeconds: hasSchedule(format) ? null : format.turnSeconds,
    holders: holdersAt(stored, match),
    ...(hands && { firstDeal: { hands, shaker: shakerOf(deal) } }),
    reserved: {
      title: name,
      eventKind: format.kind,
      link: `/tournaments/${stored.code}`,
      until: hasSchedule(format) ? null : waitEndsAt(format, now),
      ...(mostGamesIn(format, match) > 1 && { isInSeries: true }),
      startsShort: format.noShow === 'bot',
      isPrivate: sharesDeals(format),
    },
  };
}
