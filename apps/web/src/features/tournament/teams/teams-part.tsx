import {
  partnersChange,
  presentTeams,
  singlesPlayWithBots,
  statusOf,
  type TeamMember,
  type TournamentTeam,
} from '@42/tournament';
import { lazy, Suspense, useState } from 'react';
import { counted } from '../../../table/words/terms.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { RosterLink } from '../club/in-club.tsx';
import { useDesk, useDirectorChange } from '../desk.tsx';
import { HereTick } from '../mixer/here-tick.tsx';
import { byName, nounsOf, playersInWords } from '../words.ts';
import { EntryDialog } from './entry-dialog.tsx';
import { TeamDialog } from './team-dialog.tsx';

const SheetDialog = lazy(() => import('./sheet-dialog.tsx'));

export function TeamsPart() {
  const { tournament, isDirector } = useDesk();
  const { teams, singles, format } = tournament;
  const [dialog, setDialog] = useState<'entry' | 'sheet' | { readonly id: string }>();
  const draw = useDirectorChange();
  const close = () => setDialog(undefined);
  const entrants: (TournamentTeam | TeamMember)[] = [...teams.toSorted(byName), ...singles];
  const opened = entrants.find(({ id }) => typeof dialog === 'object' && id === dialog.id);
  const nouns = nounsOf(tournament);
  const count = counted(teams.length, nouns.entrant.toLowerCase());
  const hasTicks = isDirector && partnersChange(format) && statusOf(tournament) !== 'over';
  return (
    <Panel title={hasTicks ? `${presentTeams(tournament).length} of ${count} here` : count}>
      {isDirector && statusOf(tournament) !== 'over' && (
        <div className="mb-2 flex flex-wrap gap-2 *:grow">
          <RosterLink />
          <Button size="sm" variant="secondary" onClick={() => setDialog('entry')}>
            Add a {nouns.entrant}
          </Button>
          <Button size="sm" variant="secondary" onClick={() => setDialog('sheet')}>
            Paste a Sheet
          </Button>
          {singles.length > 1 && (
            <Button
              size="sm"
              variant="secondary"
              busy={draw.isPending}
              onClick={() => draw.make({ type: 'draw-partners' })}
            >
              Draw Partners
            </Button>
          )}
        </div>
      )}
      {entrants.length === 0 && <p className="text-muted">Nobody has signed up yet.</p>}
      {hasTicks && teams.length > 0 && <p className="text-muted">Each round is drawn from those who are ticked.</p>}
      <ul className="divide-y divide-line">
        {entrants.map((entrant) => (
          <li key={entrant.id} className="flex min-h-12 items-center gap-2 py-1">
            {hasTicks && 'players' in entrant ? (
              <HereTick player={entrant} />
            ) : (
              <p className="wrap-anywhere grow leading-snug">
                <b className="block">{entrant.name}</b>{' '}
                <span className="text-muted text-sm">
                  {'players' in entrant
                    ? playersInWords(entrant)
                    : singlesPlayWithBots(format)
                      ? 'Plays with a bot'
                      : 'Waiting for a partner'}
                </span>{' '}
                {'players' in entrant && entrant.isGone && <Badge>{nouns.gone}</Badge>}
              </p>
            )}
            {isDirector && (
              <Button
                size="sm"
                variant="secondary"
                className="shrink-0"
                aria-label={`Edit ${entrant.name}`}
                onClick={() => setDialog(entrant)}
              >
                Edit
              </Button>
            )}
          </li>
        ))}
      </ul>
      {dialog === 'entry' && <EntryDialog isOwn={false} onClose={close} />}
      {dialog === 'sheet' && (
        <Suspense>
          <SheetDialog onClose={close} />
        </Suspense>
      )}
      {opened && <TeamDialog entrant={opened} onClose={close} />}
    </Panel>
  );
}
