import {
  allPlayers,
  hasSchedule,
  hasStarted,
  isScoredInDeals,
  matchesOf,
  otherSide,
  partnersChange,
  sideOfPlayer,
  sideOfTeam,
  singlesPlayWithBots,
  standingsOf,
  statusOf,
  type Tournament,
  type TournamentMatch,
  type TournamentTeam,
  teamOfPlayer,
  unseatedPlayers,
} from '@42/tournament';
import { useState } from 'react';
import NotificationOffer from '../../play/notifications/offer.tsx';
import { client } from '../../play/server/trpc.ts';
import { counted } from '../../table/words/terms.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useChange, useDesk } from './desk.tsx';
import { OwnSeason } from './league/own-season.tsx';
import { matchToShow } from './matches/current-matches.ts';
import { OwnMatchCard } from './matches/own-match.tsx';
import { FindDialog } from './people/find-dialog.tsx';
import { FollowerNote } from './people/follower-note.tsx';
import { TeamLink } from './people/team-link.tsx';
import { EntryDialog } from './teams/entry-dialog.tsx';
import { nounsOf, ordinal, sideName } from './words.ts';

function waitInWords(
  tournament: Tournament,
  team: TournamentTeam | undefined,
  last: TournamentMatch | undefined,
): string {
  const { format } = tournament;
  if (!team)
    return singlesPlayWithBots(format)
      ? 'You are signed up, with a bot for a partner.'
      : 'You are signed up, and wait for a partner.';
  if (!hasStarted(tournament)) {
    return `You are signed up. Your ${hasSchedule(format) ? 'matches show' : 'table shows'} here when the director starts.`;
  }
  if (team.isGone && partnersChange(format))
    return 'You are marked as not here. Tell the director if you want to play.';
  if (team.isGone) return `Your team is marked as ${nounsOf(tournament).gone.toLowerCase()}.`;
  if (statusOf(tournament) === 'over' || standingsOf(tournament).find((line) => line.team === team.id)?.isOut)
    return 'You have no more games. Thank you for playing!';
  if (isScoredInDeals(format)) return 'You have played every deal. Waiting for the other tables.';
  if (unseatedPlayers(tournament).includes(team))
    return 'You sit out this round. Your next table shows here when it is drawn.';
  if (hasSchedule(format) && !tournament.entrants) return 'You have no match left to play in the schedule.';
  if (last?.state === 'later')
    return `Next you play the ${sideName(tournament, last, last.teams[0] ? 1 : 0).toLowerCase()}.`;
  return `${last?.isBye ? 'You have a bye. ' : ''}Your next table shows here when it is drawn.`;
}

/** A forfeit needs telling, since the teams did not see it happen at the table. */
function forfeitInWords(tournament: Tournament, team: TournamentTeam, last: TournamentMatch | undefined): string {
  if (!last?.sitting?.isForfeit || last.winner === null) return '';
  const why = last.sitting.enteredBy?.[0]?.[0]?.role === 'table' ? 'did not come' : 'forfeited';
  if (last.winner !== sideOfTeam(last, team.id)) return 'Your team forfeited its last match.';
  return `${sideName(tournament, last, otherSide(last.winner))} ${why}, so you won that match.`;
}

function standingInWords(tournament: Tournament, team: TournamentTeam): string {
  const standings = standingsOf(tournament);
  const { place = 0, wins = 0, losses = 0, percent } = standings.find((line) => line.team === team.id) ?? {};
  if (wins + losses === 0) return '';
  if (tournament.teams.length === 1) return `${percent}% against the bots' tables`;
  const record =
    percent === undefined ? `${counted(wins, 'win')}, ${counted(losses, 'loss', 'losses')}` : `${percent}%`;
  const isShared = standings.filter((line) => line.place === place).length > 1;
  return `${isShared ? 'Tied for ' : ''}${ordinal(place)} of ${tournament.teams.length} · ${record}`;
}

/** Who the viewer is in the tournament, and what comes next for them. */
export function OwnCard({ onScore }: { onScore: (match: TournamentMatch) => void }) {
  const { tournament, player, team, isDirector, teamCode, freed, claimed } = useDesk();
  const [dialog, setDialog] = useState<'entry' | 'find' | 'give-up'>();
  const close = () => setDialog(undefined);
  const giveUp = useChange((_: undefined, { code }) => client.tournament.giveUp.mutate({ code }), { onDone: close });
  const variant = isDirector ? 'secondary' : 'primary';
  const isStarted = hasStarted(tournament);

  if (!player) {
    if (statusOf(tournament) === 'over') return null;
    return (
      <Panel title={isDirector ? 'Playing too?' : 'Are you playing?'}>
        <div className="flex flex-wrap gap-2 *:grow">
          {!isStarted && (
            <Button variant={variant} onClick={() => setDialog('entry')}>
              Sign Up
            </Button>
          )}
          {tournament.ids > 0 && (
            <Button variant={isStarted ? variant : 'secondary'} onClick={() => setDialog('find')}>
              Find Your Name
            </Button>
          )}
        </div>
        {dialog === 'entry' && <EntryDialog isOwn onClose={close} />}
        {dialog === 'find' && <FindDialog onClose={close} />}
      </Panel>
    );
  }

  const own = matchesOf(tournament).filter((each) => sideOfPlayer(tournament, each, player.id) !== undefined);
  const isScheduled = hasSchedule(tournament.format);
  const match = matchToShow(
    own.filter(({ state, sitting }) => state === 'playing' && (!team?.isGone || sitting?.claims[0])),
  );
  const lastOver = own.findLast(({ state, isBye }) => state === 'over' && !isBye);
  const otherSelf = allPlayers(tournament).find(({ id }) => id === freed && !claimed.includes(id));
  const isOver = statusOf(tournament) === 'over';
  return (
    <Panel
      title={<bdi className="wrap-anywhere">{team?.name ?? player.name}</bdi>}
      className="grid grid-cols-1 gap-3 *:mb-0"
    >
      {otherSelf && (
        <p role="alert" className="wrap-anywhere font-semibold leading-snug">
          Before you signed in, this device was {otherSelf.name}. Your account is {player.name}, and nobody can be two
          players, so that name is free again. It can be taken with its team's code.
        </p>
      )}
      <p role="status" className="wrap-anywhere font-semibold leading-snug empty:hidden">
        {team && !isScheduled && forfeitInWords(tournament, team, lastOver)}
      </p>
      {match && team ? (
        <OwnMatchCard {...{ match, team }} onScore={() => onScore(match)} />
      ) : (
        <p role="status" className="text-lg leading-snug">
          {waitInWords(tournament, team, own.at(-1))}
        </p>
      )}
      <p className="font-display text-xl empty:hidden">{team && standingInWords(tournament, team)}</p>
      {isScheduled && team && <OwnSeason {...{ team, onScore }} matches={own} shownAbove={match} />}
      {!isOver && (
        <NotificationOffer
          reason={isScheduled ? 'Be reminded the day before each match.' : 'Be told when your table is ready.'}
        />
      )}
      {!isOver && !teamCode && <FollowerNote player={player} />}
      {!isOver && teamCode && team?.players.length === 2 && teamOfPlayer(tournament, player.id) && (
        <TeamLink entrant={team.id} teamCode={teamCode} summary="The code for your partner" />
      )}
      <ConfirmDialog
        open={dialog === 'give-up'}
        title={`Are you ${player.name}?`}
        description="If not, this device stops being that player. To be them again, you will need the team's code."
        no="I Am"
        yes="I Am Not"
        busy={giveUp.isPending}
        onNo={close}
        onYes={() => giveUp.make(undefined)}
      />
      {(!isStarted || !teamCode || tournament.format.venue === 'hall') && (
        <Button
          variant="ghost"
          size="sm"
          className="wrap-anywhere font-sans! text-muted! underline"
          onClick={() => setDialog('give-up')}
        >
          I am not {player.name}
        </Button>
      )}
    </Panel>
  );
}
