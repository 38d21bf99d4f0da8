import { championsOf, matchesInPlay, sideOfTeam, teamById, timeLimitOf } from '@42/tournament';
import { Trophy } from 'lucide-react';
import { listed } from '../../table/words/terms.ts';
import { useDesk } from './desk.tsx';
import { TimeLeft } from './time-limit.tsx';
import { nounsOf } from './words.ts';

const LOOK =
  'wrap-anywhere rounded-2xl bg-accent px-3 py-2 text-center font-display text-[1.4em] text-on-accent leading-tight';

/** What the viewer should know just now: the champions, or the clock of their own match or of all that are in play. */
export function Headline({ isForAll }: { isForAll?: boolean }) {
  const { tournament, team } = useDesk();
  const champions = championsOf(tournament).map((id) => teamById(tournament, id)?.name ?? '');
  // In duplicate with only one pair there is nobody to beat, so there is a score and no champion.
  if (champions.length > 0 && tournament.teams.length > 1) {
    return (
      <p role="status" className={LOOK}>
        <Trophy className="mr-2 inline size-[1em] align-[-0.1em]" />
        {champions.length > 1 ? 'Tied for first' : nounsOf(tournament).champions}: <bdi>{listed(champions)}</bdi>
      </p>
    );
  }
  const inPlay = matchesInPlay(tournament);
  const own = inPlay.filter((match) => !isForAll && sideOfTeam(match, team?.id) !== undefined);
  const [limit, ...others] = new Set((own.length > 0 ? own : inPlay).map((match) => timeLimitOf(tournament, match)));
  if (!limit || others.length > 0) return null;
  return limit === 'called' ? (
    <p role="alert" className={LOOK}>
      Time is called. Finish the hand.
    </p>
  ) : (
    <p role="timer" className={LOOK}>
      <TimeLeft limit={limit} whenUp="Time is up. Finish the hand." />
    </p>
  );
}
