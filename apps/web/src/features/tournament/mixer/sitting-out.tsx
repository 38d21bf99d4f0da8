import { partnersChange, teamById } from '@42/tournament';
import { listed } from '../../../table/words/terms.ts';
import { useDesk } from '../desk.tsx';

/** Names those who sit out a round of a mixer, which is the latest unless another is given. */
export function SittingOut({ round = 0 }: { round?: number }) {
  const { tournament } = useDesk();
  const pairings = partnersChange(tournament.format) ? (tournament.rounds.at(round - 1) ?? []) : [];
  const names = pairings.flatMap(([player, opponents]) =>
    opponents ? [] : (teamById(tournament, player)?.name ?? []),
  );
  if (names.length === 0) return null;
  return (
    <p className="wrap-anywhere pt-2 leading-snug">
      Sitting out: <b>{listed(names)}</b>
    </p>
  );
}
