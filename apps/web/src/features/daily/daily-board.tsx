import { DAILY_SEAT } from '@42/protocol';
import clsx from 'clsx';
import { useState } from 'react';
import { Link } from 'wouter';
import { SignInButton } from '../../play/account/sign-in-button.tsx';
import { useMe } from '../../play/account/use-me.ts';
import { linkTo } from '../../play/records/share-link.ts';
import { isRefusal, messageOf, type Replies, trpc } from '../../play/server/trpc.ts';
import { WHY_UNLISTED } from '../../play/study/unlisted-words.ts';
import type { Sitters } from '../../table/sitters.ts';
import { counted } from '../../table/words/terms.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { Spinner } from '../../ui/spinner.tsx';

type Others = NonNullable<Replies['study']['dailyBoard']['others']>;
type Line = Others['leaders'][number];

const LISTS = [
  { value: 'friends', label: 'Friends' },
  { value: 'everyone', label: 'Everyone' },
] as const;

function Lines({ lines, players }: { lines: readonly Line[]; players: Sitters }) {
  const numbered = lines.map((line, number) => ({ ...line, number }));
  return (
    <ol className="divide-y divide-line">
      {numbered.map(({ number, place, name, isOwn, won, points, record }) => (
        <li key={number} className={clsx('flex min-h-13 items-center gap-2 px-2 py-1', isOwn && 'bg-accent/30')}>
          <span className="min-w-6 font-display text-lg tabular-nums">{place}</span>{' '}
          <p className="wrap-anywhere grow leading-snug">
            <bdi className="font-semibold">{isOwn ? 'You' : (name ?? 'A player')}</bdi>{' '}
            <span className="block text-muted text-sm">
              {won ? 'Won' : 'Lost'}, {counted(points, 'point')}
            </span>
          </p>
          {record && name && !isOwn && (
            <Link
              href={linkTo({ record, players: { ...players, [DAILY_SEAT]: { name } }, bottom: DAILY_SEAT })}
              aria-label={`See Hand of ${name}`}
              className={clsx(buttonClass({ variant: 'secondary', size: 'sm' }), 'shrink-0')}
            >
              See Hand
            </Link>
          )}
        </li>
      ))}
    </ol>
  );
}

function Lists({ others, players }: { others: Others; players: Sitters }) {
  const { friends, leaders, winners } = others;
  const isSignedIn = !!useMe().data?.user;
  const [chosen, choose] = useState<'friends' | 'everyone'>();
  const list = chosen ?? (friends.length > 1 ? 'friends' : 'everyone');
  const own = friends.filter(({ isOwn }) => isOwn);
  const everyone = leaders.some(({ isOwn }) => isOwn) ? leaders : [...leaders, ...own];
  return (
    <>
      <p>
        {others.players === 1
          ? 'Nobody else here has played it yet.'
          : `Of the ${others.players} who played it here, ${winners || 'none'} won.`}
      </p>
      {isSignedIn && <Segmented label="Compare with" hideLabel options={LISTS} value={list} onChange={choose} />}
      <Lines lines={list === 'friends' ? friends : everyone} players={players} />
      {list === 'friends' && friends.length === 1 && (
        <p className="text-muted">No friend of yours has played it yet.</p>
      )}
      <SignInButton reason="Sign in to be listed by name, and to see your friends' hands." />
    </>
  );
}

interface DailyBoardProps {
  date: string;
  /** The hand that the player has here. The server's may be another, from another device. */
  record: string;
  players: Sitters;
}

/** How the others did on a day that the player has played, or why their own result is not listed. */
export function DailyBoard({ date, record, players }: DailyBoardProps) {
  const { data, error } = trpc.study.dailyBoard.useQuery({ date }, { staleTime: 0, refetchOnWindowFocus: true });
  // A call that failed forgets its error while it is tried again.
  const [failure, setFailure] = useState(error);
  if (error && error !== failure) setFailure(error);

  if (!data && !failure) return <Spinner label="Looking for the others' results" />;
  if (isRefusal(error)) return <p role="alert">{messageOf(error)}</p>;
  if (!data?.verdict) {
    return <p className="text-muted">Your result is kept. You will see how the others did once the server has it.</p>;
  }
  const { verdict, others } = data;
  const isSecond = data.record !== null && data.record !== record;
  const why = isSecond ? 'second-try' : verdict === 'waiting' || verdict === 'listed' ? null : verdict;
  return (
    <div className="grid grid-cols-1 gap-2">
      {why && (
        <p role="alert" className="rounded-xl bg-raised p-3">
          <b>This hand is not listed.</b> {WHY_UNLISTED[why]}
        </p>
      )}
      {verdict === 'waiting' && <Spinner label="The server is replaying your hand" />}
      {others && <Lists others={others} players={players} />}
    </div>
  );
}
