import { dayInWords } from '@42/tournament';
import { useState } from 'react';
import { client, messageOf, type Replies, trpc } from '../../../play/server/trpc.ts';
import { counted } from '../../../table/words/terms.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { FormError } from '../../../ui/form-error.tsx';
import { LinkRow } from '../../../ui/link-row.tsx';
import { SelectField } from '../../../ui/select.tsx';
import { Spinner } from '../../../ui/spinner.tsx';
import { useClub, useClubChange, useRoster, WHEN_LOOKED_AT } from '../use-club.ts';

/** A member by their id, or a guest by their name. */
export type Whose = { readonly member: string } | { readonly guest: string };

type Result = Replies['club']['record']['results'][number];

const NOBODY_YET = '';
const A_GUEST = 'guest';

function tallyInWords(results: readonly Result[]): string {
  const total = (part: 'wins' | 'losses' | 'marksFor' | 'marksAgainst') =>
    results.reduce((sum, result) => sum + result[part], 0);
  return `Won ${total('wins')}, lost ${total('losses')}, marks ${total('marksFor')}–${total('marksAgainst')}`;
}

/** Such as "Tue, Mar 2, 2027 · Place 2". It has the name that they played under, if that is not their name now. */
function partInWords({ day, place, isSubstitute, playedAs }: Result, name: string): string {
  const notes = [place && `Place ${place}`, isSubstitute && 'Substitute', playedAs !== name && `As ${playedAs}`];
  return [dayInWords(day), ...notes].filter(Boolean).join(' · ');
}

const eventsIn = (results: readonly Result[]) => [...new Map(results.map((each) => [each.event, each])).values()];

function SeasonRecord({ name, season, results }: { name: string; season: string; results: readonly Result[] }) {
  return (
    <section aria-label={season} className="wrap-anywhere mb-3">
      <h3 className="font-display text-xl">{season}</h3>
      <p className="leading-snug">
        {counted(eventsIn(results).length, 'event')} · {tallyInWords(results)}
      </p>
      <ul className="divide-y divide-line">
        {results.map((result) => (
          <LinkRow
            key={`${result.event} ${result.player}`}
            href={`/tournaments/${result.event}`}
            title={result.eventName}
          >
            <span className="block">{partInWords(result, name)}</span> {tallyInWords([result])}
          </LinkRow>
        ))}
      </ul>
    </section>
  );
}

interface ReassignProps {
  whose: Whose;
  results: readonly Result[];
  onClose: () => void;
  onDone: () => void;
}

function ReassignDialog({ whose, results, onClose, onDone }: ReassignProps) {
  const { code } = useClub();
  const { data: roster = [] } = useRoster();
  const all = eventsIn(results);
  const [events, setEvents] = useState(all.map(({ event }) => event));
  const [to, setTo] = useState(NOBODY_YET);
  const sending = useClubChange(
    () => client.club.reassign.mutate({ code, whose, events, to: to === A_GUEST ? null : to }),
    { onDone, showsFault: true },
  );
  const others = roster.filter(({ id }) => !('member' in whose && whose.member === id));
  const options = [
    { value: NOBODY_YET, label: 'Choose a member' },
    ...('member' in whose ? [{ value: A_GUEST, label: 'A guest of the same name' }] : []),
    ...others.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <FormDialog
      title="Move Results"
      description="For a guest who has joined, a namesake, or somebody who is on the roster twice. You can move them back."
      send="Move Them"
      canSend={to !== NOBODY_YET && events.length > 0}
      {...{ sending, onClose }}
      onSend={() => sending.make()}
    >
      <SelectField label="They belong to" options={options} value={to} onChange={setTo} />
      {all.map(({ event, eventName, day }) => (
        <Checkbox
          key={event}
          className="wrap-anywhere"
          label={eventName}
          hint={dayInWords(day)}
          checked={events.includes(event)}
          onChange={(isTicked) => setEvents(isTicked ? [...events, event] : events.filter((each) => each !== event))}
        />
      ))}
    </FormDialog>
  );
}

/** One player's results in all the club's events, season by season. */
export function RecordDialog({ whose, onClose }: { whose: Whose; onClose: () => void }) {
  const { code, own } = useClub();
  const [isMoving, setMoving] = useState(false);
  const { data, error } = trpc.club.record.useQuery({ code, whose }, WHEN_LOOKED_AT);
  const { name = 'Record', results = [] } = data ?? {};
  if (isMoving) return <ReassignDialog {...{ whose, results }} onClose={() => setMoving(false)} onDone={onClose} />;
  const seasons = [...new Set(results.map(({ season }) => season))];
  return (
    <Dialog title={<span className="wrap-anywhere">{name}</span>} onClose={onClose}>
      {!data && !error && <Spinner />}
      <FormError>{error && messageOf(error)}</FormError>
      {data && results.length === 0 && <p className="text-muted">No results yet.</p>}
      {seasons.length > 1 && <p className="mb-3 font-semibold leading-snug">In all · {tallyInWords(results)}</p>}
      {seasons.map((season) => (
        <SeasonRecord key={season} {...{ name, season }} results={results.filter((each) => each.season === season)} />
      ))}
      {own?.isOrganiser && results.length > 0 && (
        <Button variant="secondary" size="sm" className="w-full" onClick={() => setMoving(true)}>
          These Are Somebody Else's
        </Button>
      )}
    </Dialog>
  );
}
