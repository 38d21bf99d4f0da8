import { dayInWords, marksInWords, matchesOf } from '@42/tournament';
import { useDesk } from '../desk.tsx';
import { sideName } from '../words.ts';

/** A league's season, for the club's wall. */
export function PrintedSchedule() {
  const { tournament } = useDesk();
  const qualifying = matchesOf(tournament).filter(({ stage }) => stage === 'qualifying');
  const rounds = tournament.days.map((day, index) => ({ day, number: index + 1 }));
  if (rounds.length === 0) return <p>The schedule is drawn when the league is started.</p>;
  return (
    <div className="gap-6 md:columns-2 print:columns-2">
      {rounds.map(({ day, number }) => (
        <section key={number} className="wrap-anywhere break-inside-avoid pb-3">
          <h2 className="font-display text-lg">
            Round {number}: {dayInWords(day)}
          </h2>
          <ul className="divide-y divide-line">
            {qualifying
              .filter(({ round }) => round === number)
              .map((match) => (
                <li key={match.id} className="flex justify-between gap-3 py-0.5 leading-snug">
                  <span>
                    {sideName(tournament, match, 0)} {match.isBye ? 'has a bye' : `v ${sideName(tournament, match, 1)}`}
                    {match.sitting?.day && ` (moved to ${dayInWords(match.sitting.day, 'short')})`}
                  </span>
                  <b className="text-right">{marksInWords(match.sitting?.games ?? [])}</b>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
