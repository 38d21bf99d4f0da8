import { lazy, Suspense } from 'react';
import { useProfile } from '../../play/account/use-me.ts';
import { RatingCard } from '../../play/ratings/rating-card.tsx';
import { type Replies, trpc } from '../../play/server/trpc.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { Avatar } from './avatar.tsx';
import { OwnData } from './own-data.tsx';
import { PasswordControls } from './password-controls.tsx';
import { UsernameEditor } from './username-editor.tsx';

const StudyFigures = lazy(() => import('./study-figures.tsx'));
const WeakSpots = lazy(() => import('../../play/puzzles/weak-spots.tsx'));

type Profile = Replies['progress']['profile'];

const ratio = (part: number, whole: number) => (whole === 0 ? 0 : Math.round(part / whole));

function Statistics({ title, of }: { title: string; of: Profile['singleplayer'] }) {
  const figures = {
    'Games Played': of.gamesPlayed,
    'Games Won': of.gamesWon,
    'Win Rate': `${ratio(100 * of.gamesWon, of.gamesPlayed)}%`,
    'Marks Won': of.marksWon,
    'Average Points': ratio(of.totalPoints, of.gamesPlayed),
    'Highest Bid': of.highestBid,
    'Bids Made': `${of.successfulBids} of ${of.totalBids}`,
    'Bid Success': `${ratio(100 * of.successfulBids, of.totalBids)}%`,
    'Times Set': of.gamesSet,
  };
  return (
    <section aria-label={title} className="rounded-xl bg-raised p-3">
      <h4 className="font-display text-lg">{title}</h4>
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name} className="flex justify-between gap-2">
            <dt className="text-muted">{name}</dt>
            <dd className="font-semibold tabular-nums">{figure}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Body({ profile }: { profile: Profile }) {
  const { name, email, username, singleplayer, multiplayer, createdAt } = profile;
  const { data: rating } = trpc.rating.mine.useQuery(undefined, { staleTime: 0 });
  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex items-center gap-3">
        <Avatar user={profile} className="size-14 text-2xl" />
        <div className="wrap-anywhere min-w-0">
          {name && <p className="font-display text-xl leading-tight">{name}</p>}
          {email && <p className="text-muted">{email}</p>}
          <UsernameEditor username={username} />
        </div>
      </div>
      <h3 className="font-display text-xl">Rating</h3>
      {rating && <RatingCard rating={rating} />}
      <h3 className="font-display text-xl">Game Statistics</h3>
      <div className="grid gap-2 sm:grid-cols-2">
        <Statistics title="Singleplayer" of={singleplayer} />
        <Statistics title="Multiplayer" of={multiplayer} />
      </div>
      <div className="rounded-xl bg-accent/30 p-3 text-center">
        <h3 className="font-semibold">Total Points Earned</h3>
        <p className="font-display text-3xl">{(singleplayer.totalPoints + multiplayer.totalPoints).toLocaleString()}</p>
        <p className="text-sm">
          Single: {singleplayer.totalPoints.toLocaleString()} · Multi: {multiplayer.totalPoints.toLocaleString()}
        </p>
      </div>
      <Suspense fallback={<Spinner label="Loading" />}>
        <StudyFigures />
        <h3 className="font-display text-xl">Where You Lose Most</h3>
        <WeakSpots />
      </Suspense>
      <p className="text-center text-muted">
        Member since {new Date(createdAt).toLocaleDateString(undefined, { dateStyle: 'long' })}
      </p>
      {profile.hasPassword && <PasswordControls hasRecoveryCode={profile.hasRecoveryCode} />}
      <OwnData />
    </div>
  );
}

export function ProfileDialog({ onClose }: { onClose: () => void }) {
  const { data, isLoading } = useProfile();
  const placeholder = isLoading ? <Spinner label="Loading profile..." /> : <p role="alert">Unable to load profile</p>;
  return (
    <Dialog title="Player Profile" onClose={onClose}>
      {data ? <Body profile={data} /> : placeholder}
    </Dialog>
  );
}
