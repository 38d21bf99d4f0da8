// Fills an event's entry list from the roster. The names go to the event as if they had been typed there.
import { enteredPlayers, isEntered, partnersChange, type Tournament } from '@42/tournament';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { codeOf, messageOf, trpc } from '../../../play/server/trpc.ts';
import { counted } from '../../../table/words/terms.ts';
import { Button, buttonClass } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { FormError } from '../../../ui/form-error.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { Segmented } from '../../../ui/segmented.tsx';
import { Spinner } from '../../../ui/spinner.tsx';
import { type RosterMember, useClub, useRoster, WHEN_LOOKED_AT } from '../use-club.ts';
import { NewMemberDialog } from './member-dialog.tsx';
import { useMemberSearch } from './member-search.tsx';

const SIZES = [
  { value: 2, label: 'Teams', hint: 'Tick two in turn' },
  { value: 1, label: 'Singles', hint: 'Partners by lot' },
];

const inGroupsOf = (size: number, names: readonly string[]) =>
  names.flatMap((_, index) => (index % size === 0 ? [names.slice(index, index + size)] : []));

interface TicksProps {
  event: string;
  tournament: Tournament;
  members: readonly RosterMember[];
  /** The ids of the members who are in the event already. */
  entered: ReadonlySet<string>;
}

function Ticks({ event, tournament, members, entered }: TicksProps) {
  const [, navigate] = useLocation();
  const hasTeams = !partnersChange(tournament.format);
  const [size, setSize] = useState(hasTeams ? 2 : 1);
  const [ticks, setTicks] = useState<readonly string[]>([]);
  const [isAdding, setAdding] = useState(false);
  const { found, field } = useMemberSearch(members);
  const isIn = ({ id, name }: RosterMember) => entered.has(id) || isEntered(tournament, { players: [name] });
  const names = ticks.flatMap((id) => members.find((member) => member.id === id && !isIn(member))?.name ?? []);
  const groups = inGroupsOf(size, names);
  const enter = trpc.tournament.direct.useMutation({ onSuccess: () => navigate(`/tournaments/${event}`) });
  const send = (mayUndo: false | string) =>
    enter.mutate({ code: event, mayUndo, change: { type: 'enter', entries: groups.map((players) => ({ players })) } });
  const undone = codeOf(enter.error) === 'would-undo' ? messageOf(enter.error) : '';

  function noteOn(member: RosterMember): string | undefined {
    if (isIn(member)) return 'Entered already';
    const group = size > 1 ? groups.find((each) => each.includes(member.name)) : undefined;
    const partner = group?.find((name) => name !== member.name);
    return group && (partner ? `With ${partner}` : 'Now tick their partner');
  }

  return (
    <>
      {hasTeams && <Segmented label="Enter them as" options={SIZES} value={size} onChange={setSize} />}
      {field}
      <div className="wrap-anywhere">
        {found.map((member) => (
          <Checkbox
            key={member.id}
            className="min-h-12"
            label={member.name}
            hint={noteOn(member)}
            disabled={isIn(member)}
            checked={isIn(member) || ticks.includes(member.id)}
            onChange={(isTicked) => setTicks(isTicked ? [...ticks, member.id] : ticks.filter((id) => id !== member.id))}
          />
        ))}
      </div>
      <Button variant="secondary" size="sm" onClick={() => setAdding(true)}>
        Add a Member
      </Button>
      <div className="paper sticky bottom-0 grid grid-cols-1 gap-2 py-2">
        <FormError>{enter.error && !undone && messageOf(enter.error)}</FormError>
        <Button disabled={names.length === 0} busy={enter.isPending} onClick={() => send(false)}>
          {names.length > 0 ? `Enter ${counted(names.length, 'Player')}` : 'Tick Who Plays'}
        </Button>
      </div>
      {isAdding && <NewMemberDialog onClose={() => setAdding(false)} />}
      <ConfirmDialog
        open={!!undone}
        title="Change what is entered?"
        description={undone}
        no="Leave It"
        yes="Change It"
        variant="danger"
        onNo={enter.reset}
        onYes={() => send(undone)}
      />
    </>
  );
}

export function EntryTicks({ event }: { event: string }) {
  const { code } = useClub();
  const roster = useRoster();
  const watched = trpc.tournament.read.useQuery({ code: event }, WHEN_LOOKED_AT);
  const links = trpc.club.event.useQuery({ code, event }, WHEN_LOOKED_AT);
  const error = roster.error ?? watched.error ?? links.error;
  const tournament = watched.data?.tournament;
  const players = new Set(tournament && enteredPlayers(tournament).map(({ id }) => id));
  const entered =
    links.data &&
    new Set(links.data.players.flatMap(({ member, player }) => (member && players.has(player) ? member : [])));
  const members = roster.data?.filter(({ hasLeft }) => !hasLeft);
  const back = (
    <Link href={`/tournaments/${event}`} className={buttonClass({ variant: 'secondary', size: 'sm' })}>
      Back
    </Link>
  );
  return (
    <Panel title="Who plays?" action={back} className="grid grid-cols-1 gap-2 *:mb-0">
      <p className="wrap-anywhere font-semibold leading-snug">{tournament?.name}</p>
      <FormError>{error && messageOf(error)}</FormError>
      {tournament && members && entered ? (
        <Ticks {...{ event, tournament, members, entered }} />
      ) : (
        !error && <Spinner />
      )}
    </Panel>
  );
}
