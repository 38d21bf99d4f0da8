// Brings a tournament that release 2 stored, in version 1, to today's shape.
import { maskContacts } from './contacts.ts';
import type { MarksPair } from './format.ts';
import { type FullChoice, formatOf, withTieRule } from './format-choice.ts';
import { qualifyingId } from './match.ts';
import { type Claim, enteredPlayers, type Sitting, type Tournament } from './tournament.ts';

interface SittingV1 extends Omit<Sitting, 'claims'> {
  readonly claims: readonly { readonly team: string; readonly player: string; readonly marks: MarksPair }[];
}

export interface TournamentV1
  extends Omit<
    Tournament,
    'format' | 'sittings' | 'pastSittings' | 'keptSeeds' | 'tieBreaks' | 'days' | 'lineupChanges'
  > {
  readonly format: FullChoice;
  /** Those of every round. */
  readonly sittings: Readonly<Record<string, SittingV1>>;
}

export function upgradeFromV1(old: TournamentV1): Tournament {
  const names = new Map(enteredPlayers(old).map(({ id, name }) => [id, maskContacts(name)]));
  const claimsIn = ({ claims }: SittingV1): Claim[] =>
    claims.map(({ team, player, marks }) => ({ team, marks, by: { role: 'player', name: names.get(player) ?? '' } }));
  const sittingsFor = (ids: readonly string[]): Record<string, Sitting> =>
    Object.fromEntries(
      ids.flatMap((id) => {
        const sitting = old.sittings[id];
        return sitting ? [[id, { ...sitting, claims: claimsIn(sitting) }]] : [];
      }),
    );
  const pastIds = old.rounds
    .slice(0, -1)
    .map((pairings, round) => pairings.map((_, index) => qualifyingId(round, index)));
  const past = new Set(pastIds.flat());
  return {
    ...old,
    // A format that named no rule for a tie in sevens was played with ties to the bidders.
    format: formatOf({ ...old.format, rules: withTieRule(old.format.rules, 'bidders') }),
    sittings: sittingsFor(Object.keys(old.sittings).filter((id) => !past.has(id))),
    pastSittings: pastIds.map(sittingsFor),
    keptSeeds: null,
    tieBreaks: [],
    days: [],
    lineupChanges: [],
  };
}
