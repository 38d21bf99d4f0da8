import {
  gamesClaimed,
  gamesFormatOf,
  hasSchedule,
  type MarksPair,
  marksInWords,
  mostGamesIn,
  type Scorer,
  type TournamentMatch,
} from '@42/tournament';
import { useState } from 'react';
import { client } from '../../../play/server/trpc.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { Segmented } from '../../../ui/segmented.tsx';
import { useChange, useDesk } from '../desk.tsx';
import { ContactList } from '../league/contacts.tsx';
import { SubstituteDialog } from '../league/substitute-dialog.tsx';
import { roundName, scorerName, sideName } from '../words.ts';
import { OtherOutcomes } from './other-outcomes.tsx';
import { gameInPlay, gameToEnter, type PadScore } from './pad-link.ts';

const upTo = (most: number) => Array.from({ length: most + 1 }, (_, value) => ({ value, label: String(value) }));

/** For the director: who entered a game's score, and who confirmed it. */
function EnteredBy({ scorers: [first, second] = [] }: { scorers: readonly Scorer[] | undefined }) {
  if (!first) return null;
  return (
    <p className="wrap-anywhere text-muted">
      Entered by {scorerName(first)}
      {second && `, and confirmed by ${scorerName(second)}`}.
    </p>
  );
}

interface ScoreDialogProps {
  match: TournamentMatch;
  /** A score that the score pad has sent, to start from. */
  offered?: PadScore;
  onClose: () => void;
}

export function ScoreDialog({ match, offered, onClose }: ScoreDialogProps) {
  const desk = useDesk();
  const { tournament, isDirector } = desk;
  const [isSubstituting, setSubstituting] = useState(false);
  const isScheduled = hasSchedule(tournament.format);
  const { id, sitting, teams } = match;
  const [game, setGame] = useState(offered?.game ?? gameToEnter(desk, match));
  const [marks, setMarks] = useState<readonly (number | undefined)[]>(offered?.marks ?? sitting?.games[game - 1] ?? []);
  const sending = useChange(
    (sent: MarksPair, about) => client.tournament.score.mutate({ ...about, match: id, teams, game, marks: sent }),
    { onDone: onClose, showsFault: true },
    (sent) => ({ type: 'score', match: id, game, marks: sent }),
  );
  const [first, second] = marks;
  const isWhole = first !== undefined && second !== undefined;

  function turnTo(other: number) {
    setGame(other);
    setMarks(sitting?.games[other - 1] ?? []);
  }

  if (isSubstituting) return <SubstituteDialog {...{ match, onClose }} sides={[0, 1]} />;

  // A player can change only what has yet to be confirmed.
  const games = upTo(gameToEnter(desk, match)).slice(isDirector ? 1 : gameInPlay(match));
  const hasGames = mostGamesIn(tournament.format, match) > 1;
  const choosesGame = hasGames && games.length > 1;
  const standing = sitting?.games[game - 1];
  if (standing && !isDirector && !sending.isPending) {
    const what = hasGames ? `Game ${game}` : 'The score';
    const description = `It stands at ${marksInWords([standing])}. Only the director can correct it.`;
    return <Dialog size="sm" title={`${what} is in already`} {...{ description, onClose }} />;
  }

  return (
    <FormDialog
      title={isScheduled ? roundName(tournament, match) : `Table ${sitting?.table}`}
      description={hasGames && !choosesGame ? `Game ${game}` : undefined}
      send="Send Score"
      canSend={isWhole}
      {...{ sending, onClose }}
      onSend={() => isWhole && sending.make([first, second])}
    >
      {choosesGame && <Segmented label="Game" options={games} value={game} onChange={turnTo} />}
      {isDirector && <EnteredBy scorers={sitting?.enteredBy?.[game - 1]} />}
      {sitting?.claims.map((claim) => (
        <Button
          key={claim.team}
          variant="secondary"
          size="sm"
          className="wrap-anywhere"
          onClick={() => setMarks(gamesClaimed(claim)[game - gameInPlay(match)] ?? claim.marks)}
        >
          {sideName(tournament, match, teams[0] === claim.team ? 0 : 1)} ({scorerName(claim.by)}) entered{' '}
          {marksInWords(gamesClaimed(claim))}
        </Button>
      ))}
      {([0, 1] as const).map((side) => (
        <Segmented
          key={side}
          label={sideName(tournament, match, side)}
          className="wrap-anywhere [&_label]:flex-[0_0_calc(20%-4px)]"
          // The choices go two marks past the goal from the start, so that the buttons do not shift when the goal is
          // chosen.
          options={upTo(Math.max(gamesFormatOf(tournament).marksToWin + 2, (marks[side] ?? 0) + 1))}
          value={marks[side]}
          onChange={(won) => setMarks([first, second].with(side, won))}
        />
      ))}
      {isDirector && <OtherOutcomes match={match} onSubstitute={() => setSubstituting(true)} onDone={onClose} />}
      {isDirector && isScheduled && match.state === 'playing' && <ContactList {...{ match }} sides={[0, 1]} />}
    </FormDialog>
  );
}
