import { PHASE_NAMES } from '../../play/match/phase-names.ts';
import { trpc } from '../../play/server/trpc.ts';
import { listed } from '../../table/words/terms.ts';
import { Panel } from '../../ui/panel.tsx';
import { durationInWords } from './durations.ts';
import { Listing } from './listing.tsx';
import { READ_AFRESH } from './read-afresh.ts';

export function LiveTables() {
  const tables = trpc.operator.tables.useQuery(undefined, READ_AFRESH);
  return (
    <Panel title="Live Tables">
      <Listing query={tables} none="No table has moved in the last hour." keyOf={({ code }) => code}>
        {({ code, phase, seats, score, idleSeconds }) => (
          <>
            <p>
              <b>{code}</b> · {PHASE_NAMES[phase]}
              {score && ` · ${score['north-south']} to ${score['east-west']}`} · moved {durationInWords(idleSeconds)}{' '}
              ago
            </p>
            <p className="text-muted">
              {listed(seats.map(({ name, isBot, isAway }) => `${name}${isBot ? ' (bot)' : isAway ? ' (away)' : ''}`))}
            </p>
          </>
        )}
      </Listing>
    </Panel>
  );
}
