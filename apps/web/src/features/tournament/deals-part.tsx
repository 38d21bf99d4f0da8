import { parseMatch, teamOf, viewFor } from '@42/engine';
import { capital } from '@42/engine/internal';
import { placeOfTeam } from '@42/tournament';
import clsx from 'clsx';
import { useEffect } from 'react';
import { Link } from 'wouter';
import { linkTo, playersNamed } from '../../play/records/share-link.ts';
import { messageOf, type Replies, trpc } from '../../play/server/trpc.ts';
import { levelInWords, levelNamed } from '../../play/setup/levels.ts';
import { bidInWords, declarationInWords } from '../../table/words/terms.ts';
import { buttonClass } from '../../ui/button.tsx';
import { FormError } from '../../ui/form-error.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useDesk } from './desk.tsx';

type Played = Replies['tournament']['deals'][number];

function storyOf({ record, names, table }: Played): string {
  const { contract, outcome } = viewFor(parseMatch(record), 'public');
  if (!contract?.declaration) return '';
  const bidder = levelNamed(table) ? capital(contract.bidder) : `${names[contract.bidder]} (${contract.bidder})`;
  return `${bidder} bid ${bidInWords(contract)} in ${declarationInWords(contract.declaration)}, and ${outcome === 'made' ? 'made it' : 'was set'}.`;
}

const isTie = (one: Played, other: Played) =>
  one !== other && one.deal === other.deal && one.shares[0] === other.shares[0];

/** Duplicate, deal by deal: what each table did with the same dominoes. */
export function DealsPart() {
  const { code, revision, tournament, team } = useDesk();
  const { data: plays = [], error, refetch } = trpc.tournament.deals.useQuery({ code });
  useEffect(() => void (revision && refetch()), [revision, refetch]);
  const own = placeOfTeam(tournament, team?.id);
  const seat = own?.side === 1 ? 'east' : 'north';
  const tableName = (table: string) => {
    const level = levelNamed(table);
    return level
      ? `${levelInWords(level)} bots`
      : table === own?.table
        ? 'Your table'
        : `Table ${tournament.sittings[table]?.table}`;
  };
  const deals = [...new Set(plays.map(({ deal }) => deal))].sort((one, other) => other - one);
  return (
    <>
      <FormError>{error && messageOf(error)}</FormError>
      {deals.length === 0 && <Panel>A deal shows here once you have played it, or once every table has.</Panel>}
      {deals.map((deal) => (
        <Panel
          key={deal}
          title={`Deal ${deal + 1}`}
          action={<span className="text-muted text-sm leading-tight">For {teamOf(seat).replace('-', ' and ')}</span>}
        >
          <ul className="divide-y divide-line">
            {plays
              .filter((played) => played.deal === deal)
              .sort((one, other) => Number(other.table === own?.table) - Number(one.table === own?.table))
              .map((played) => (
                <li
                  key={played.table}
                  className={clsx(
                    'flex flex-wrap items-center justify-end gap-2 p-1.5',
                    played.table === own?.table && 'bg-accent/35',
                  )}
                >
                  <p className="wrap-anywhere grow basis-36 leading-snug">
                    <b className="block">
                      {tableName(played.table)}: {Math.round(100 * (played.shares[own?.side ?? 0] ?? 0))}%
                      {plays.some((other) => isTie(played, other)) && ' (tied)'}
                    </b>{' '}
                    {storyOf(played)}
                  </p>
                  <Link
                    href={linkTo({
                      record: played.record,
                      players: playersNamed((each) => played.names[each]),
                      bottom: seat,
                    })}
                    aria-label={`Review deal ${deal + 1}: ${tableName(played.table)}`}
                    className={buttonClass({ variant: 'secondary', size: 'sm' })}
                  >
                    Review
                  </Link>
                </li>
              ))}
          </ul>
        </Panel>
      ))}
    </>
  );
}
