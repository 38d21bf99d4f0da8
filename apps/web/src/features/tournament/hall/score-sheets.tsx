// Each team keeps a score sheet of its own. Whoever had both teams' codes could enter a score and confirm it too.
import {
  choiceOf,
  dayInWords,
  hasSchedule,
  type MarksPair,
  matchesOf,
  otherSide,
  partnersChange,
  presentTeams,
  sideOfTeam,
  type Tournament,
  type TournamentMatch,
  type TournamentTeam,
} from '@42/tournament';
import { ReachNote } from '../../../play/links/reach-note.tsx';
import { useLinkTo } from '../../../play/links/use-link.ts';
import { trpc } from '../../../play/server/trpc.ts';
import { QrCode } from '../../../ui/qr-code.tsx';
import { useDesk } from '../desk.tsx';
import { teamPath } from '../people/team-link.tsx';
import { byDay, byName, nounsOf, partnerName, playersInWords, sideName } from '../words.ts';

/** A sheet has a line for each game of a usual day, and six such sheets fit a page. A league or a mixer may need more. */
const USUAL_LINES = 6;

const CELL = 'h-7 border border-edge px-1 text-center leading-tight';

const THREE_GAMES = [1, 2, 3];

const isBestOfThree = ({ format }: Tournament): boolean => choiceOf(format).bestOf === 3;

/** A match's total does not say who won a best of three, so there each game has a box. */
const scoreHeadingsOf = (tournament: Tournament): string[] =>
  isBestOfThree(tournament) ? THREE_GAMES.map((game) => `Game ${game}`) : ['Us', 'Them'];

function TeamCode({ team, teamCode }: { team: TournamentTeam; teamCode: string }) {
  const url = useLinkTo(teamPath(useDesk().code, team.id, teamCode));
  return (
    <div className="shrink-0 text-center leading-tight">
      <QrCode value={url} size={92} title={`QR code for ${team.name}`} />
      <b className="font-mono tracking-widest">{teamCode}</b>
    </div>
  );
}

/** A match that is drawn is filled in, and the other lines are left for a pencil. */
function Line({ team, match }: { team: TournamentTeam; match: TournamentMatch | undefined }) {
  const { tournament } = useDesk();
  const side = (match && sideOfTeam(match, team.id)) ?? 0;
  const { format } = tournament;
  // A bye may have marks, though it has no games.
  const games = match?.sitting?.games ?? (match?.marks ? [match.marks] : []);
  const oursFirst = (marks: MarksPair | undefined) => marks && [marks[side], marks[otherSide(side)]];
  const scores = isBestOfThree(tournament)
    ? THREE_GAMES.map((game) => oursFirst(games[game - 1])?.join('–'))
    : oursFirst(games[0]);
  return (
    <tr>
      <td className={CELL}>
        {hasSchedule(format) ? match?.day && dayInWords(match.day, 'short') : match?.sitting?.table}
      </td>
      {partnersChange(format) && <td className={CELL}>{match && partnerName(tournament, match, team.id)}</td>}
      <td className={CELL}>{match && sideName(tournament, match, otherSide(side))}</td>
      {scoreHeadingsOf(tournament).map((heading, index) => (
        <td key={heading} className={CELL}>
          {scores?.[index]}
        </td>
      ))}
    </tr>
  );
}

function ScoreSheet({ team, teamCode }: { team: TournamentTeam; teamCode: string | undefined }) {
  const { tournament } = useDesk();
  const { league, mixer } = choiceOf(tournament.format);
  const showsDays = hasSchedule(tournament.format);
  const showsPartners = partnersChange(tournament.format);
  const lines = Array.from({ length: Math.max(USUAL_LINES, (league ?? mixer)?.rounds ?? 0) }, (_, line) => line);
  const drawn = matchesOf(tournament).filter(
    (match) => match.state !== 'later' && sideOfTeam(match, team.id) !== undefined,
  );
  const latest = drawn.sort(byDay).slice(-lines.length);
  return (
    <li className="flex break-inside-avoid flex-col justify-between gap-2 border-2 border-edge border-dashed p-2">
      <div className="flex gap-2">
        <div className="wrap-anywhere grow leading-tight">
          <h2 className="font-display text-xl leading-tight">{team.name}</h2>
          <p>{playersInWords(team)}</p>
          {isBestOfThree(tournament) && <p className="pt-1">Write your own marks first.</p>}
          {teamCode && (
            <p className="pt-1">
              Scan to enter scores. Keep this code from other {nounsOf(tournament).entrant.toLowerCase()}s.
            </p>
          )}
        </div>
        {teamCode && <TeamCode {...{ team, teamCode }} />}
      </div>
      <table className="wrap-anywhere w-full table-fixed">
        <thead>
          <tr className="text-sm">
            <th scope="col" className={showsDays ? 'w-[27%]' : undefined}>
              {showsDays ? 'Day' : 'Table'}
            </th>
            {showsPartners && (
              <th scope="col" className="w-1/4">
                With
              </th>
            )}
            <th scope="col" className={showsPartners || showsDays || isBestOfThree(tournament) ? 'w-1/3' : 'w-1/2'}>
              Against
            </th>
            {scoreHeadingsOf(tournament).map((heading) => (
              <th key={heading} scope="col" className="leading-tight">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <Line key={line} team={team} match={latest[line]} />
          ))}
        </tbody>
      </table>
    </li>
  );
}

/** The sheets have the teams' codes only when a director prints them. */
export function ScoreSheets() {
  const { code, tournament, isDirector } = useDesk();
  const { data: codes } = trpc.tournament.teamCodes.useQuery({ code }, { enabled: isDirector, staleTime: 0 });
  const link = useLinkTo(`/tournaments/${code}`);
  const teams = presentTeams(tournament).sort(byName);
  if (teams.length === 0) return <p>No teams are entered yet.</p>;
  return (
    <>
      {codes && <ReachNote link={link} className="print:hidden" />}
      <ul className="grid grid-cols-1 gap-3 md:grid-cols-2 print:grid-cols-2 print:gap-1">
        {teams.map((team) => (
          <ScoreSheet key={team.id} team={team} teamCode={codes?.[team.id]} />
        ))}
      </ul>
    </>
  );
}
