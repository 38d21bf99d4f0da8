import {
  gamesClaimed,
  hasSchedule,
  type MarksPair,
  mostGamesIn,
  otherSide,
  type Side,
  type TournamentMatch,
} from '@42/tournament';
import { Link } from 'wouter';
import { client } from '../../../play/server/trpc.ts';
import { listed } from '../../../table/words/terms.ts';
import { Button, buttonClass } from '../../../ui/button.tsx';
import { useChange, useDesk } from '../desk.tsx';
import { Arrangements } from '../league/arrangements.tsx';
import { ContactList } from '../league/contacts.tsx';
import { gameInPlay, gameToEnter, padLink } from './pad-link.ts';

const resultOf = (marks: MarksPair, side: Side) =>
  `${marks[side] > marks[otherSide(side)] ? 'won' : 'lost'} ${marks[side]}–${marks[otherSide(side)]}`;

interface OwnSide {
  match: TournamentMatch;
  side: Side;
}

/** The scores that one team has entered and the other has yet to confirm, as this team sees them. */
function Claims({ match, side }: OwnSide) {
  const { format } = useDesk().tournament;
  const claimOf = (each: Side) => match.sitting?.claims.find(({ team }) => team === match.teams[each]);
  const ours = claimOf(side);
  const theirs = claimOf(otherSide(side))?.marks;
  const agree = useChange((marks: MarksPair, about) =>
    client.tournament.score.mutate({ ...about, match: match.id, teams: match.teams, game: gameInPlay(match), marks }),
  );
  if (!theirs)
    return (
      ours && (
        <p role="status">
          You entered that you {listed(gamesClaimed(ours).map((marks) => resultOf(marks, side)))}. Waiting for the other
          team, or the director, to confirm it.
        </p>
      )
    );
  return (
    <>
      <p role="alert" className={ours ? 'font-semibold text-danger' : 'font-semibold'}>
        {mostGamesIn(format, match) > 1 && `Game ${gameInPlay(match)}: `}
        {ours && `The scores differ. You entered that you ${resultOf(ours.marks, side)}. `}
        The other team entered that you {resultOf(theirs, side)}.{ours && ' Agree on one, or ask the director.'}
      </p>
      <Button size="lg" busy={agree.isPending} onClick={() => agree.make(theirs)}>
        {ours ? 'Accept Theirs' : 'That Is Right'}
      </Button>
    </>
  );
}

/** What a player with their team's code can do about a match of theirs. A league's can be played either way. */
export function MatchActions({ match, side, onScore }: OwnSide & { onScore: () => void }) {
  const desk = useDesk();
  const { sitting } = match;
  const isScheduled = hasSchedule(desk.tournament.format);
  const game = gameToEnter(desk, match);
  if (!desk.teamCode) return null;
  return (
    <>
      {isScheduled && <ContactList match={match} sides={[otherSide(side)]} />}
      {sitting?.room && (
        <Link href={`/game/${sitting.room.code}`} className={buttonClass({ size: 'lg' })}>
          Go to Your Table
        </Link>
      )}
      {(isScheduled || !sitting?.room) && (
        <>
          <Claims {...{ match, side }} />
          <div className="flex flex-wrap gap-2 *:grow">
            <Button variant={sitting?.claims[0] || sitting?.room ? 'secondary' : 'primary'} onClick={onScore}>
              {game > gameInPlay(match) ? `Enter Game ${game}` : 'Enter the Score'}
            </Button>
            <Link href={padLink(desk, match)} className={buttonClass({ variant: 'secondary' })}>
              Score Pad
            </Link>
          </div>
        </>
      )}
      {isScheduled && <Arrangements {...{ match, side }} />}
    </>
  );
}
