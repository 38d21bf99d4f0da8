import { DAILY_CAP, REWARDS } from '@42/protocol';
import { trpc } from '../../play/server/trpc.ts';

function WeeklyChallenge() {
  const { data } = trpc.progress.challenge.useQuery(undefined, { staleTime: 0 });
  if (!data) return null;
  const ends = new Date(data.endsAt).toLocaleString(undefined, { weekday: 'long', hour: 'numeric', minute: 'numeric' });
  return (
    <label className="mt-2 block rounded-xl bg-field p-3">
      <b>This week: {data.title}</b>
      <progress value={data.progress} max={data.goal} className="progress my-1" />
      <span className="text-muted text-sm">
        {data.progress} of {data.goal} · {data.progress < data.goal ? 'Ends' : 'Done! A new one starts'} {ends}
      </span>
    </label>
  );
}

export function EarnBox() {
  return (
    <section className="rounded-2xl bg-accent/25 p-3">
      <h3 className="font-display text-xl">Earn More Domino Coins</h3>
      <ul className="list-disc pl-5">
        <li>Win games: +{REWARDS.win} coins per victory</li>
        <li>Successful bids: +{REWARDS.bid} coins</li>
        <li>Play daily: +{REWARDS.daily} coins bonus</li>
        <li>Complete weekly challenges: +{REWARDS.challenge} coins</li>
      </ul>
      <p className="text-sm">Wins and bids pay up to {DAILY_CAP} coins a day.</p>
      <WeeklyChallenge />
    </section>
  );
}
