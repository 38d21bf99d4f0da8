import { PHASE_NAMES } from './phase-names.ts';
import type { StartedRoom } from './seating.ts';

/** The bid, the trump, the marks and whose turn it is are on the board, just below this. */
export function MatchTitle({ room: { code, players, phase }, isRated }: { room: StartedRoom; isRated?: boolean }) {
  const atTable = players.filter(({ seat, isBot, presence }) => seat && (isBot || presence === 'present')).length;
  return (
    <div className="match-title">
      <h1>
        <span className={isRated === undefined ? undefined : 'match-title-more'}>Texas 42 </span>
        <span className="match-title-more text-muted">
          v{import.meta.env.VITE_VERSION}
          {isRated !== undefined && ' · '}
        </span>
        {isRated !== undefined && (isRated ? 'Rated' : 'Unrated')}
      </h1>
      <p className="text-muted">
        <span className="sr-only">Room </span>
        {code}
        <span className="match-title-more">
          {' '}
          · {atTable}/4<span className="sr-only"> players</span> · {PHASE_NAMES[phase]}
        </span>
      </p>
    </div>
  );
}
