import {
  choiceOf,
  hasSchedule,
  hasStarted,
  isScoredInDeals,
  matchesOf,
  statusOf,
  type TournamentMatch,
} from '@42/tournament';
import clsx from 'clsx';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { PageHeader } from '../../play/page-header.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Panel } from '../../ui/panel.tsx';
import { TabLinks } from '../../ui/tab-links.tsx';
import { Brackets } from './bracket/brackets.tsx';
import { ClubLink } from './club/club-link.tsx';
import { RosterClaim } from './club/in-club.tsx';
import { DealsPart } from './deals-part.tsx';
import { useDesk } from './desk.tsx';
import { DirectorCard } from './director-card.tsx';
import { Headline } from './headline.tsx';
import { Overdue } from './league/overdue.tsx';
import { Schedule } from './league/schedule.tsx';
import { useCurrentMatches } from './matches/current-matches.ts';
import { MatchList } from './matches/match-list.tsx';
import { type PadScore, scoreFromPad } from './matches/pad-link.ts';
import { ScoreDialog } from './matches/score-dialog.tsx';
import { ShortTables } from './mixer/short-tables.tsx';
import { SittingOut } from './mixer/sitting-out.tsx';
import { OwnCard } from './own-card.tsx';
import { NoDirector } from './people/no-director.tsx';
import { Requests } from './people/requests.tsx';
import { TeamLinkDialog } from './people/team-link.tsx';
import { InviteCard, SharePart } from './share-part.tsx';
import { Standings } from './standings.tsx';
import { TeamsPart } from './teams/teams-part.tsx';
import { Ties } from './tie-card.tsx';
import { formatInWords, nounsOf } from './words.ts';

type OnOpen = ((match: TournamentMatch) => void) | undefined;

function Results({ onOpen }: { onOpen: OnOpen }) {
  const { tournament } = useDesk();
  const qualifying = matchesOf(tournament).filter(({ stage }) => stage === 'qualifying');
  const rounds = tournament.rounds.map((_, index) => index + 1).reverse();
  return (
    <>
      <Brackets onOpen={onOpen} />
      {hasSchedule(tournament.format) ? (
        <Schedule onOpen={onOpen} />
      ) : (
        rounds.map((number) => (
          <Panel key={number} title={`Round ${number}`}>
            <MatchList matches={qualifying.filter(({ round }) => round === number)} onOpen={onOpen} />
            <SittingOut round={number} />
          </Panel>
        ))
      )}
    </>
  );
}

const standings = (
  <Panel title="Standings">
    <Standings />
  </Panel>
);

function Now({ onOpen, onScore }: { onOpen: OnOpen; onScore: (match: TournamentMatch) => void }) {
  const { tournament, club, isDirector, player } = useDesk();
  const { title, matches } = useCurrentMatches();
  const isStarted = hasStarted(tournament);
  const ownCard = <OwnCard onScore={onScore} />;
  const hasDeals = isScoredInDeals(tournament.format);
  const isOwnFirst = !isDirector || !!player || hasDeals;
  return (
    <>
      <NoDirector />
      <RosterClaim />
      {isOwnFirst && ownCard}
      {isDirector && <DirectorCard />}
      {isDirector && <Requests />}
      {isDirector && <Overdue onOpen={onScore} />}
      {isDirector && <ShortTables />}
      <Ties hasButtons={isDirector} />
      {!isStarted && !club && <InviteCard />}
      {!isStarted && <TeamsPart />}
      {/* A club's entries come mostly from its roster, so there the list is first. */}
      {!isStarted && club && <InviteCard />}
      {isStarted && hasDeals && <DealsPart />}
      {matches.length === 0 && statusOf(tournament) === 'over' && standings}
      {matches.length > 0 && (
        <Panel title={title}>
          {onOpen && !hasDeals && <p className="mb-2 text-muted">Tap a match to enter or correct its score.</p>}
          <MatchList {...{ matches, onOpen }} />
          <SittingOut />
        </Panel>
      )}
      {!isOwnFirst && ownCard}
    </>
  );
}

/** The tournament on a phone, one part at a time. */
export function Parts({ part = '' }: { part?: string }) {
  const { code, club, tournament, isDirector } = useDesk();
  const [path, navigate] = useLocation();
  const [scoring, setScoring] = useState<
    { id: string; teams: TournamentMatch['teams']; offered?: PadScore } | undefined
  >(scoreFromPad);
  const scored = matchesOf(tournament).find(
    ({ id, sitting, teams }) => id === scoring?.id && sitting && String(teams) === String(scoring.teams),
  );
  const onScore = ({ id, teams }: TournamentMatch) => setScoring({ id, teams });
  const onOpen = isDirector ? onScore : undefined;
  const isStarted = hasStarted(tournament);
  const nouns = nounsOf(tournament);
  const parts = [
    { name: '', word: 'Now', content: <Now {...{ onOpen, onScore }} /> },
    isStarted && {
      name: 'standings',
      word: 'Standings',
      content: (
        <>
          <Ties hasButtons={isDirector} />
          {standings}
        </>
      ),
    },
    isStarted &&
      !isScoredInDeals(tournament.format) && {
        name: 'matches',
        word: nouns.matches,
        content: <Results onOpen={onOpen} />,
      },
    isStarted && { name: 'teams', word: `${nouns.entrant}s`, content: <TeamsPart /> },
    { name: 'more', word: 'More', content: <SharePart /> },
  ].filter((each) => each !== false);
  const shown = parts.find(({ name }) => name === part) ?? parts[0];

  function stopScoring() {
    setScoring(undefined);
    if (location.search) navigate(path, { replace: true });
  }

  return (
    <>
      <PageHeader title={nouns.event} />
      <main
        className={clsx(
          'mx-auto grid w-full grid-cols-1 gap-3 px-3 pb-8',
          shown?.name === 'matches' ? 'max-w-7xl' : 'max-w-2xl',
        )}
      >
        <div>
          {club && <ClubLink club={club} />}
          <h2 className="wrap-anywhere font-display text-3xl leading-tight">{tournament.name}</h2>
          {(!isStarted || shown?.name === 'more') && (
            <p className="text-muted leading-snug">{formatInWords(choiceOf(tournament.format))}</p>
          )}
        </div>
        <TabLinks label="Tournament" path={`/tournaments/${code}`} parts={parts} shown={shown?.name} />
        <Headline />
        {shown?.content}
      </main>
      <TeamLinkDialog />
      {scoring && !scored && (
        <Dialog
          size="sm"
          title="That match has changed"
          description="A correction has given it other teams, so nothing was entered."
          onClose={stopScoring}
        />
      )}
      {scored && (
        <ScoreDialog
          key={`${scored.id} ${scored.teams}`}
          match={scored}
          offered={scoring?.offered}
          onClose={stopScoring}
        />
      )}
    </>
  );
}
