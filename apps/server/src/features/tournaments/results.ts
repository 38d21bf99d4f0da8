import { bySeat } from '@42/room';
import { type ChangeContext, isScoredInDeals } from '@42/tournament';
import { arrayContains } from 'drizzle-orm';
import type { Result } from '../../core/results/schema.ts';
import { marksOf, withPlayedDeal } from './duplicate.ts';
import { type Stored, tournaments } from './schema.ts';
import { changeTournament, type Store, withChange } from './store.ts';
import { openRoomsOf } from './tables.ts';

function withResult(stored: Stored, room: string, { score, record, seats }: Result, context: ChangeContext): Stored {
  const { id, sitting } = openRoomsOf(stored.tournament).find(({ code }) => code === room)?.match ?? {};
  if (!id || !sitting) return stored;
  const marks = marksOf(score);
  if (!isScoredInDeals(stored.tournament.format)) {
    // A game that was played at the table stands, whatever a league's players had entered and not confirmed.
    return withChange(
      stored,
      { type: 'score', match: id, game: sitting.games.length + 1, marks },
      { ...context, mayUndo: true, by: { role: 'table' } },
    );
  }
  const names = bySeat((seat) => seats[seat].name);
  return withPlayedDeal(stored, { table: id, deal: sitting.dealsPlayed ?? 0, marks, record, names }, context);
}

/**
 * Scores a match in the tournament that awaits its room. This is idempotent, because afterwards no tournament awaits
 * that room.
 */
export async function scoreInTournament(store: Store, result: Result, context: ChangeContext): Promise<void> {
  const [room] = result.match.split('.');
  if (!room) return;
  const awaiting = store.db
    .select({ code: tournaments.code })
    .from(tournaments)
    .where(arrayContains(tournaments.rooms, [room]));
  for (const { code } of await awaiting) {
    await changeTournament(store, code, context, (stored) => withResult(stored, room, result, context));
  }
}
