// Which seat each person has had in duplicate. It decides which deals they are shown, and stops them taking another seat.
import { dealsPlayedAt, placeOfTeam, sharesDeals, type Tournament, teamOfPlayer } from '@42/tournament';
import type { Stored, VisitorNotes } from './schema.ts';

/** A seat is a team's first or second, so a substitute has the seat of the player whom they replace. */
export function seatOf(tournament: Tournament, player: string): string | undefined {
  const team = teamOfPlayer(tournament, player);
  return team && `${team.id}.${team.players.findIndex(({ id }) => id === player)}`;
}

function withSeats(stored: Stored, firstDealOf: (table: string) => number): Stored {
  const { tournament, secrets } = stored;
  if (!sharesDeals(tournament.format) || tournament.rounds.length === 0) return stored;
  const visitors: Record<string, VisitorNotes> = { ...secrets.visitors };
  for (const [player, person] of Object.entries(secrets.people)) {
    const name = seatOf(tournament, player);
    const place = placeOfTeam(tournament, teamOfPlayer(tournament, player)?.id);
    if (name && place && !visitors[person]?.seat) {
      visitors[person] = { ...visitors[person], seat: { name, firstDeal: firstDealOf(place.table) } };
    }
  }
  return { ...stored, secrets: { ...secrets, visitors } };
}

/** Notes the seat of anyone who has just got one, with the deal that their table has reached. */
export const withNewSeats = (stored: Stored): Stored =>
  withSeats(stored, (table) => dealsPlayedAt(stored.tournament, table));

/** A row of version 1 does not say which seat a replaced player had, so such a person can take no seat at all. */
export function withVisitorsFromV1(old: Stored): Stored {
  const stored = withSeats({ ...old, secrets: { ...old.secrets, visitors: {} } }, () => 0);
  if (Object.keys(stored.secrets.visitors).length === 0) return stored;
  const replaced = Object.values(old.secrets.people).map((person) => [person, { seat: { name: '', firstDeal: 0 } }]);
  return {
    ...stored,
    secrets: { ...old.secrets, visitors: { ...Object.fromEntries(replaced), ...stored.secrets.visitors } },
  };
}
