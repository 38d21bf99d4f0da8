import type { TournamentMatch } from '@42/tournament';
import { MatchCard } from './match-card.tsx';

interface MatchListProps {
  matches: readonly TournamentMatch[];
  /** For matches of several days, which stay in their order. Otherwise they are listed by table. */
  showsDay?: boolean;
  onOpen?: (match: TournamentMatch) => void;
}

export function MatchList({ matches, showsDay, onOpen }: MatchListProps) {
  const byTable = matches.toSorted((one, other) => (one.sitting?.table ?? 1000) - (other.sitting?.table ?? 1000));
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(13em,100%),1fr))] gap-2">
      {(showsDay ? matches : byTable).map((match) => (
        <li key={match.id} className="grid grid-cols-1 break-inside-avoid">
          <MatchCard {...{ match, showsDay, onOpen }} />
        </li>
      ))}
    </ul>
  );
}
