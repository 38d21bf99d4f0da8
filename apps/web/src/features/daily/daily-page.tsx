import { openPractice, replay, settingsFor } from '@42/room';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { askBots } from '../../play/bots/ask-bots.ts';
import { DAILY_EFFORT, DAILY_RULES, DAILY_SEAT, dateOf, dayAt } from '../../play/daily/day.ts';
import { storedLog } from '../../play/local/local-journal.ts';
import { PracticeScreen } from '../../play/local/practice-screen.tsx';
import { LOCAL_PERSON, type LocalRoom } from '../../play/local/use-local-room.ts';
import { storedSetup } from '../../play/setup/setup.ts';
import { DAILY_KEY } from '../../play/storage/local-logs.ts';
import { LoadingPage } from '../../ui/loading-page.tsx';
import { DailyResult } from './daily-result.tsx';

/** There is one try a day: coming back finds the hand where it was left. */
async function tableFor(day: number): Promise<LocalRoom> {
  const code = dateOf(day);
  const stored = storedLog(DAILY_KEY);
  if (stored && replay(stored).code === code)
    return { entries: stored, key: DAILY_KEY, seed: day, effort: DAILY_EFFORT };
  const hand = await askBots((bots) => bots.dealOfDay(day));
  const settings = { ...settingsFor({ ...DAILY_RULES, hints: false }), takeBacks: false };
  const player = { hostName: storedSetup().name || 'Player', person: LOCAL_PERSON, seat: DAILY_SEAT };
  return {
    entries: [openPractice({ code, settings, hand, ...player }, Date.now())],
    key: DAILY_KEY,
    seed: day,
    effort: DAILY_EFFORT,
  };
}

export default function DailyPage() {
  const [day] = useState(() => dayAt(Date.now()));
  const { data } = useQuery({ queryKey: ['daily', day], queryFn: () => tableFor(day), gcTime: 0, throwOnError: true });
  if (!data) return <LoadingPage label="Shaking today's deal" />;
  return <PracticeScreen title="Daily Deal" local={data} result={(room) => <DailyResult room={room} day={day} />} />;
}
