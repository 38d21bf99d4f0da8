import { dayInWords } from '@42/tournament';
import { Link } from 'wouter';
import { kindInWords } from '../../../play/event-kind.ts';
import { listed } from '../../../table/words/terms.ts';
import { Badge } from '../../../ui/badge.tsx';
import { buttonClass } from '../../../ui/button.tsx';
import { LinkRow } from '../../../ui/link-row.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { type ShownEvent, useClub } from '../use-club.ts';
import { useFirstFew } from './use-first-few.tsx';

const SHOWN_AT_FIRST = 8;

function whenOf({ status, day, nextDay }: ShownEvent, today: string): string {
  if (status === 'open') return `${dayInWords(day)} · Signing up`;
  if (!nextDay) return `Begun on ${dayInWords(day)}`;
  return nextDay === today ? 'Being played' : `Next on ${dayInWords(nextDay)}`;
}

function outcomeOf({ status, champions }: ShownEvent): string {
  if (status !== 'over') return status === 'open' ? 'Not played' : 'Not finished';
  return champions.length > 0 ? `Won by ${listed(champions)}` : 'No winner';
}

export function ComingEvents() {
  const { code, coming, today, own } = useClub();
  const { shown, showAll } = useFirstFew(coming, SHOWN_AT_FIRST);
  return (
    <Panel title="Coming up" className="grid grid-cols-1 gap-2 *:mb-0">
      {coming.length === 0 && <p className="text-muted">Nothing is planned yet.</p>}
      <ul className="divide-y divide-line empty:hidden">
        {shown.map((event) => (
          <LinkRow
            key={event.code}
            href={`/tournaments/${event.code}`}
            title={event.name}
            badge={event.nextDay === today && <Badge tone="accent">Today</Badge>}
          >
            {kindInWords(event.kind)} · {whenOf(event, today)}
          </LinkRow>
        ))}
      </ul>
      {showAll}
      {own?.isOrganiser && (
        <Link href={`/clubs/${code}/new-event`} className={buttonClass()}>
          Plan an Event
        </Link>
      )}
    </Panel>
  );
}

export function PastEvents() {
  const { past, season } = useClub();
  const { shown, showAll } = useFirstFew(past, SHOWN_AT_FIRST);
  if (past.length === 0) return null;
  return (
    <Panel title={<span className="wrap-anywhere">Events of {season.name}</span>} className="pb-2! *:mb-0">
      <ul className="divide-y divide-line">
        {shown.map((event) => (
          <LinkRow key={event.code} href={`/tournaments/${event.code}`} title={event.name}>
            {kindInWords(event.kind)} · {dayInWords(event.day)} · {outcomeOf(event)}
          </LinkRow>
        ))}
      </ul>
      {showAll}
    </Panel>
  );
}
