import {
  gamesFormatOf,
  isScoredInDeals,
  mostGamesIn,
  otherSide,
  partnersChange,
  sideOfTeam,
  type TournamentMatch,
} from '@42/tournament';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PencilMarks } from '../../../table/marks.tsx';
import { Button, buttonClass } from '../../../ui/button.tsx';
import { useDesk } from '../desk.tsx';
import { useCurrentMatches } from '../matches/current-matches.ts';
import { SittingOut } from '../mixer/sitting-out.tsx';
import { byName, lineupInWords, nounsOf, partnerName, roundName, sideName } from '../words.ts';

export function Printout({ children }: { children: ReactNode }) {
  const { code, tournament } = useDesk();
  return (
    <main className="paper mx-auto grid min-h-page max-w-5xl grid-cols-1 content-start gap-3 p-3 print:block print:max-w-none print:space-y-3 print:p-0 print:text-[10pt]">
      <div className="flex flex-wrap gap-2 *:grow print:hidden">
        <Link href={`/tournaments/${code}/more`} className={buttonClass({ variant: 'secondary' })}>
          Back
        </Link>
        <Button onClick={() => print()}>Print</Button>
      </div>
      <h1 className="wrap-anywhere font-display text-2xl">{tournament.name}</h1>
      {children}
    </main>
  );
}

/** The pairings, sorted by team, since people look for their own name on the wall. */
export function Pairings() {
  const { tournament } = useDesk();
  const { title, matches } = useCurrentMatches();
  const showsPartners = partnersChange(tournament.format);
  const lines = tournament.teams.flatMap((team) =>
    matches.flatMap((match) => {
      const side = sideOfTeam(match, team.id);
      return side === undefined ? [] : { match, side, ...team };
    }),
  );
  if (lines.length === 0) return <p>No matches are drawn just now.</p>;
  return (
    <>
      <table className="figures">
        <caption className="text-left font-display text-xl">{title}</caption>
        <thead>
          <tr>
            <th scope="col" className="text-left!">
              {nounsOf(tournament).entrant}
            </th>
            <th scope="col" className="text-center!">
              Table
            </th>
            {showsPartners && (
              <th scope="col" className="text-left!">
                With
              </th>
            )}
            <th scope="col" className="text-left!">
              Against
            </th>
          </tr>
        </thead>
        <tbody>
          {lines.sort(byName).map(({ match, side, id, name }) => (
            <tr key={`${match.id} ${id}`}>
              <th scope="row" className={showsPartners ? 'w-1/4!' : 'w-5/12!'}>
                {name}
              </th>
              <td className="text-center! font-bold">{match.sitting?.table}</td>
              {showsPartners && (
                <td className="wrap-anywhere w-1/4 text-left!">{partnerName(tournament, match, id)}</td>
              )}
              <td className="wrap-anywhere w-5/12 text-left!">{sideName(tournament, match, otherSide(side))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <SittingOut />
    </>
  );
}

function TableSlip({ match }: { match: TournamentMatch }) {
  const { tournament } = useDesk();
  const games = [1, 2, 3].slice(0, mostGamesIn(tournament.format, match));
  return (
    <li className="grid break-inside-avoid grid-cols-2 gap-x-4 gap-y-2 border-2 border-edge border-dashed p-3">
      <h2 className="col-span-2 font-display text-xl">
        Table {match.sitting?.table} · {roundName(tournament, match)}
      </h2>
      {([0, 1] as const).map((side) => (
        <div key={side} className="wrap-anywhere flex flex-col gap-2">
          <p className="grow leading-tight">
            <b className="block">{sideName(tournament, match, side)}</b> {lineupInWords(tournament, match, side)}
          </p>
          {games.map((game) => (
            <PencilMarks key={game} won={0} toWin={gamesFormatOf(tournament).marksToWin} className="h-16!" />
          ))}
          <p className="border-edge border-b pt-2">Marks</p>
          <p className="border-edge border-b pt-2">Signed</p>
        </div>
      ))}
    </li>
  );
}

/** Both teams sign a table's slip, so it has neither team's code. */
export function TableSlips() {
  const { tournament } = useDesk();
  const matches = useCurrentMatches()
    .matches.filter(({ state }) => state === 'playing')
    .sort((one, other) => (one.sitting?.table ?? 0) - (other.sitting?.table ?? 0));
  if (matches.length === 0 || isScoredInDeals(tournament.format)) return <p>No matches are being played just now.</p>;
  return (
    <ul className="grid grid-cols-1 gap-3 md:grid-cols-2 print:grid-cols-2">
      {matches.map((match) => (
        <TableSlip key={match.id} match={match} />
      ))}
    </ul>
  );
}
