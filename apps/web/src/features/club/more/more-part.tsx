import { useState } from 'react';
import { SharedLink } from '../../../play/invite.tsx';
import { client } from '../../../play/server/trpc.ts';
import { listed } from '../../../table/words/terms.ts';
import { buttonClass } from '../../../ui/button.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { SelectField } from '../../../ui/select.tsx';
import { ConfirmButton } from '../confirm-button.tsx';
import { useClub } from '../use-club.ts';
import { ClubSettings } from './club-settings.tsx';
import { EarlierTournaments } from './earlier-tournaments.tsx';
import { Seasons } from './seasons.tsx';

function Exports() {
  const { code, seasons, season, own } = useClub();
  const [firstDay, setFirstDay] = useState(season.firstDay);
  const sheets = [
    { word: 'Season Table', file: `table.csv?season=${firstDay}` },
    { word: "Season's Results", file: `results.csv?season=${firstDay}` },
    { word: 'All Events', file: 'events.csv' },
    ...(own?.isOrganiser ? [{ word: 'Roster', file: 'roster.csv' }] : []),
  ];
  return (
    <Panel title="Export as CSV" className="grid grid-cols-1 gap-2 *:mb-0">
      {seasons.length > 1 && (
        <SelectField
          label="Season"
          options={seasons.toReversed().map((each) => ({ value: each.firstDay, label: each.name }))}
          value={firstDay}
          onChange={setFirstDay}
        />
      )}
      <div className="flex flex-wrap gap-2 *:grow">
        {sheets.map(({ word, file }) => (
          <a
            key={word}
            href={`/api/clubs/${code}/${file}`}
            download
            className={buttonClass({ variant: 'secondary', size: 'sm' })}
          >
            {word}
          </a>
        ))}
      </div>
    </Panel>
  );
}

function Membership() {
  const { code, organisers, own } = useClub();
  return (
    <Panel title="Members" className="wrap-anywhere grid grid-cols-1 gap-2 leading-snug *:mb-0">
      {organisers.length > 0 && <p>The club is organised by {listed(organisers)}.</p>}
      {own ? (
        <ConfirmButton
          question={`Not ${own.name}?`}
          consequence="The club forgets this device, or this account. The member and their record stay."
          call={() => client.club.stepOut.mutate({ code })}
        >
          This Is Not Me
        </ConfirmButton>
      ) : (
        <p>If you are a member, ask an organiser for your own link. You then need no team code in its events.</p>
      )}
    </Panel>
  );
}

export function MorePart() {
  const { code, own } = useClub();
  return (
    <>
      <Panel title="The club's link" action={<b className="font-mono text-2xl tracking-widest">{code}</b>}>
        <SharedLink path={`/clubs/${code}`} what="club's link" />
      </Panel>
      {own?.isOrganiser && <Seasons />}
      {own?.isOrganiser && <EarlierTournaments />}
      <Exports />
      <Membership />
      {own?.isOrganiser && <ClubSettings />}
    </>
  );
}
