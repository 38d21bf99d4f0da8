import type { WatchedTournament } from '@42/protocol';
import { allPlayers, withContactsMasked, withoutOpenDeals } from '@42/tournament';
import type { TopicSource } from '../../platform/topic-feeds.ts';
import { directorsOf, type Keeping, withClub } from './in-club.ts';
import { readTournament } from './rows.ts';
import type { Stored } from './schema.ts';
import { tournamentTopic } from './store.ts';

export function watchedOf(stored: Stored): WatchedTournament {
  const { code, revision, tournament, secrets, club } = stored;
  const claimed = allPlayers(tournament).flatMap(({ id }) => (secrets.people[id] ? id : []));
  const requests = Object.values(secrets.visitors).flatMap(({ request, follows }) =>
    request && follows ? { number: request, player: follows } : [],
  );
  const hasDirector = directorsOf(stored).length > 0;
  return {
    code,
    revision,
    claimed,
    requests,
    hasDirector,
    tournament: withContactsMasked(withoutOpenDeals(tournament)),
    ...(club && { club: { code: club.code, name: club.name } }),
  };
}

export const tournamentSource = (keeping: Keeping, code: string): TopicSource<WatchedTournament> => ({
  topic: tournamentTopic(code),
  read: async () => watchedOf(await withClub(keeping, await readTournament(keeping.db, code))),
});
