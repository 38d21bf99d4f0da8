import { lazy } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { AccountControl } from '../features/account/account-control.tsx';
import { Leaderboard } from '../features/leaderboard/leaderboard.tsx';
import { RatingBoard } from '../features/leaderboard/rating-board.tsx';
import { HomePage } from '../features/lobby/home-page.tsx';
import { LobbyLink } from '../play/lobby-link.tsx';
import { DominoTile } from '../table/domino.tsx';
import { NoticePage } from '../ui/notice-page.tsx';
import { useNewScreen } from '../ui/use-new-screen.ts';

const GamePage = lazy(() => import('../features/room/game-page.tsx'));
const DemoPage = lazy(() => import('../features/demo/demo-page.tsx'));
const TesterPage = lazy(() => import('../features/tester/tester-page.tsx'));
const OfflinePage = lazy(() => import('../features/offline/offline-page.tsx'));
const ReviewPage = lazy(() => import('../features/review/review-page.tsx'));
const EntryPage = lazy(() => import('../features/review/entry/entry-page.tsx'));
const AdvicePage = lazy(() => import('../features/advice/advice-page.tsx'));
const PuzzlesPage = lazy(() => import('../features/puzzles/puzzles-page.tsx'));
const LearnPage = lazy(() => import('../features/learn/learn-page.tsx'));
const LessonPage = lazy(() => import('../features/learn/lesson-page.tsx'));
const DailyPage = lazy(() => import('../features/daily/daily-page.tsx'));
const TournamentsPage = lazy(() => import('../features/tournament/tournaments-page.tsx'));
const TournamentPage = lazy(() => import('../features/tournament/tournament-page.tsx'));
const ClubsPage = lazy(() => import('../features/club/clubs-page.tsx'));
const ClubPage = lazy(() => import('../features/club/club-page.tsx'));
const NewEventPage = lazy(() => import('../features/tournament/club/new-event-page.tsx'));
const ScorePadPage = lazy(() => import('../features/score-pad/score-pad-page.tsx'));
const TablesPage = lazy(() => import('../features/tables/tables-page.tsx'));
const FriendsPage = lazy(() => import('../features/friends/friends-page.tsx'));
const PlayerPage = lazy(() => import('../features/friends/player-page.tsx'));
const ReturnPage = lazy(() => import('../features/operator/return-page.tsx'));
const LetInPage = lazy(() => import('../features/operator/let-in-page.tsx'));
const OperatorPage = lazy(() => import('../features/operator/operator-page.tsx'));

export function Routes() {
  const [path] = useLocation();
  useNewScreen(path);
  return (
    <Switch>
      <Route path="/">
        <HomePage
          account={<AccountControl />}
          leaderboard={
            <>
              <Leaderboard limit={15} minGames={1} />
              <RatingBoard />
            </>
          }
        />
      </Route>
      <Route path="/game/:code">{({ code }) => <GamePage key={code} typedCode={code} />}</Route>
      <Route path="/auto-play" component={DemoPage} />
      <Route path="/trick-tester" component={TesterPage} />
      <Route path="/offline" component={OfflinePage} />
      <Route path="/review" component={ReviewPage} />
      <Route path="/review/enter" component={EntryPage} />
      <Route path="/advice" component={AdvicePage} />
      <Route path="/puzzles/:set?">{({ set }) => <PuzzlesPage set={set} />}</Route>
      <Route path="/learn" component={LearnPage} />
      <Route path="/learn/first-hand" component={LessonPage} />
      <Route path="/daily" component={DailyPage} />
      <Route path="/tournaments" component={TournamentsPage} />
      <Route path="/tournaments/:code/:part?">
        {({ code, part }) => <TournamentPage key={code} typedCode={code} part={part} />}
      </Route>
      <Route path="/clubs" component={ClubsPage} />
      <Route path="/clubs/:code/new-event">{({ code }) => <NewEventPage key={code} typedCode={code} />}</Route>
      <Route path="/clubs/:code/enter/:event">
        {({ code, event }) => <ClubPage key={code} typedCode={code} event={event} />}
      </Route>
      <Route path="/clubs/:code/:part?">
        {({ code, part }) => <ClubPage key={code} typedCode={code} part={part} />}
      </Route>
      <Route path="/score-pad" component={ScorePadPage} />
      <Route path="/tables" component={TablesPage} />
      <Route path="/friends" component={FriendsPage} />
      <Route path="/players/:id">{({ id }) => <PlayerPage key={id} id={id} />}</Route>
      <Route path="/return" component={ReturnPage} />
      <Route path="/operator/let-in" component={LetInPage} />
      <Route path="/operator" component={OperatorPage} />
      <Route>
        <NoticePage
          title="There is nothing at this address"
          icon={<DominoTile domino="4-0" flat size={52} decorative />}
          actions={<LobbyLink variant="primary" />}
        >
          <p>The link may be mistyped, or cut short. The game is back in the lobby.</p>
          <h2 className="mt-4 font-semibold text-sm">404 Page Not Found</h2>
          <p className="text-sm">Did you forget to add the page to the router?</p>
        </NoticePage>
      </Route>
    </Switch>
  );
}
