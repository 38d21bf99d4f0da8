import { openPractice, replay, settingsFor } from '@42/room';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { LoadingPage } from '../../ui/loading-page.tsx';
import { askBrain } from '../brain/brain.ts';
import { storedSetup } from '../lobby/setup.ts';
import { storedLog } from '../offline/local-journal.ts';
import { DAILY_KEY } from '../offline/offline-match.ts';
import { PracticeScreen } from '../offline/practice-screen.tsx';
import { LOCAL_PERSON, type LocalTable } from '../offline/use-local-room.ts';
import { DailyResult } from './daily-result.tsx';
import { DAILY_EFFORT, DAILY_RULES, DAILY_SEAT, dateOf, dayAt } from './day.ts';

/** There is one try a day: coming back finds the hand where it was left. */
async function tableFor(day: number): Promise<LocalTable> {
  const code = dateOf(day);
  const stored = storedLog(DAILY_KEY);
  if (stored && replay(stored).code === code)
    return { entries: stored, key: DAILY_KEY, seed: day, effort: DAILY_EFFORT };
  const hand = await askBrain((brain) => brain.dealOfDay(day));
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
  if (!data) return <LoadingPage label="Shuffling today's deal" />;
  return <PracticeScreen title="Daily Deal" table={data} result={(room) => <DailyResult room={room} day={day} />} />;
}
