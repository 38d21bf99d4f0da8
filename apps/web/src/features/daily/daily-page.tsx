import { dateOf } from '@42/protocol';
import { useQuery } from '@tanstack/react-query';
import { CalendarDays } from 'lucide-react';
import { useState } from 'react';
import { PracticeScreen } from '../../play/local/practice-screen.tsx';
import { entriesOf } from '../../play/study/log.ts';
import { useStudyLog } from '../../play/study/use-study-log.ts';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { LoadingPage } from '../../ui/loading-page.tsx';
import { DailyResult } from './daily-result.tsx';
import { tableFor } from './daily-table.ts';
import { monthAndDayOf } from './day.ts';
import { useDailyDay } from './use-daily-day.ts';

function DailyDeal({ day, moveOn }: ReturnType<typeof useDailyDay>) {
  const log = useStudyLog();
  const [isAsking, setAsking] = useState(false);
  const record = entriesOf(log, 'daily').find((entry) => entry.date === dateOf(day) && entry.record)?.record;
  const { data } = useQuery({
    queryKey: ['daily', day, record],
    queryFn: () => tableFor(day, record),
    placeholderData: (shown) => shown,
    gcTime: 0,
    throwOnError: true,
  });
  if (!data) return <LoadingPage label="Shaking today's deal" />;

  const onPress = () => (record ? moveOn?.() : setAsking(true));
  return (
    <>
      <PracticeScreen
        title={moveOn ? `Deal of ${monthAndDayOf(day)}` : 'Daily Deal'}
        local={data}
        actions={moveOn && [{ icon: CalendarDays, word: 'Today', label: "Today's deal", onPress }]}
        result={(room) => <DailyResult {...{ room, day, log, moveOn }} />}
      />
      <ConfirmDialog
        open={isAsking}
        title="Give up this hand?"
        description={`Finish it, and ${monthAndDayOf(day)} counts for your streak. Today's deal will be waiting.`}
        no="Finish It"
        yes="Give It Up"
        variant="danger"
        onNo={() => setAsking(false)}
        onYes={() => moveOn?.()}
      />
    </>
  );
}

export default function DailyPage() {
  const { day, moveOn } = useDailyDay();
  return <DailyDeal key={day} {...{ day, moveOn }} />;
}
