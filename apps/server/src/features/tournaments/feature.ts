import { and, not } from 'drizzle-orm';
import type { Feature } from '../../core/feature.ts';
import { isOlder } from '../../core/people/belongings.ts';
import { deleteInBatches } from '../../platform/db/batches.ts';
import { ownContacts } from './contacts.ts';
import { recentDirectors } from './directors.ts';
import { ownTournaments, replaceInTournaments } from './people.ts';
import { refereeAll } from './referee.ts';
import { scoreInTournament } from './results.ts';
import { tournamentRouter } from './router.ts';
import { tournaments } from './schema.ts';
import { changeContextOf } from './store.ts';

const DAYS_KEPT = 400;

export const tournamentsFeature = {
  tables: [tournaments],
  calls: { tournament: tournamentRouter },
  belongings: [
    {
      tables: [tournaments],
      merge: (parts, { guest, into }) => replaceInTournaments(parts, guest, into, changeContextOf(parts)),
      forget: (parts, account) => replaceInTournaments(parts, account, null, changeContextOf(parts)),
      download: async (db, account) => ({
        tournaments: await ownTournaments(db, account),
        leagueContacts: await ownContacts(db, account),
      }),
      recent: recentDirectors,
      tidy(db, now, keeper) {
        const isInNoClub = not(keeper.keeps(tournaments.code));
        return deleteInBatches(db, tournaments, and(isOlder(tournaments.active, DAYS_KEPT, now), isInNoClub));
      },
    },
  ],
  reader: {
    name: 'tournaments',
    wants: ({ kind }) => kind === 'match',
    read: (reading, result) => scoreInTournament(reading, result, changeContextOf(reading)),
  },
  chores: [{ every: 1000, failure: 'A tournament could not be looked after', work: refereeAll }],
} satisfies Feature;
