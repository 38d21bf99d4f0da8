import { apply, createMatch, formatMatch, viewFor } from '@42/engine';
import { bySeat, type Difficulty, type Think } from '@42/room';
import {
  type ChangeContext,
  dealsClosed,
  dealsPlayedAt,
  type MarksPair,
  maskContacts,
  matchpointShare,
  placeOfTeam,
  teamOfPlayer,
} from '@42/tournament';
import { memberClaimedBy } from './claims.ts';
import type { DealRecord, Stored } from './schema.ts';
import { withChange, withSecrets } from './store.ts';
import { settingsOf, shakerOf } from './tables.ts';

export interface PlayedDeal extends DealRecord {
  readonly table: string;
  readonly deal: number;
  readonly marks: MarksPair;
}

export const marksOf = (score: Readonly<Record<'north-south' | 'east-west', number>>): MarksPair => [
  score['north-south'],
  score['east-west'],
];

export function withPlayedDeal(
  stored: Stored,
  { record, names, ...score }: PlayedDeal,
  context: ChangeContext,
): Stored {
  const scored = withChange(stored, { type: 'score-deal', ...score }, context);
  const { records } = stored.secrets;
  const ofTable = [...(records[score.table] ?? []), { record, names }];
  return scored === stored ? stored : withSecrets(scored, { records: { ...records, [score.table]: ofTable } });
}

export async function playedByBots({ tournament, secrets }: Stored, level: Difficulty, deal: number, think: Think) {
  const hands = secrets.deals[deal];
  if (!hands) throw new Error(`Deal ${deal + 1} of ${tournament.name} was never dealt`);
  let match = apply(createMatch(settingsOf(tournament.format).rules, shakerOf(deal)), { type: 'deal', hands });
  for (let { turn } = viewFor(match, 'public'); turn; { turn } = viewFor(match, 'public')) {
    match = apply(match, await think(viewFor(match, turn), level));
  }
  const names = bySeat((seat) => `Bot ${seat}`);
  const marks = marksOf(viewFor(match, 'public').score);
  return { table: level, deal, marks, names, record: formatMatch(match) } satisfies PlayedDeal;
}

/** What each table did with the deals that the person has played, and with those that every table has. */
export function dealsShownTo(stored: Stored, person: string) {
  const { tournament, secrets } = stored;
  const team = teamOfPlayer(tournament, memberClaimedBy(stored, person)?.id);
  const own = placeOfTeam(tournament, team?.id);
  const closed = dealsClosed(tournament);
  const firstOwn = secrets.visitors[person]?.seat?.firstDeal ?? Number.POSITIVE_INFINITY;
  const nextOwn = own ? dealsPlayedAt(tournament, own.table) : 0;
  const isShown = (deal: number) => deal < closed || (deal >= firstOwn && deal < nextOwn);
  return tournament.dealScores.flatMap((score) => {
    const played = secrets.records[score.table]?.[score.deal];
    if (!played || !isShown(score.deal)) return [];
    return {
      ...score,
      ...played,
      names: bySeat((seat) => maskContacts(played.names[seat])),
      shares: ([0, 1] as const).map((side) => matchpointShare(score, side, tournament.dealScores)),
    };
  });
}
