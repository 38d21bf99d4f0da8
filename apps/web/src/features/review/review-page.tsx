import { historyOf, parseMatch, RuleError } from '@42/engine';
import { useEffect, useMemo, useState } from 'react';
import { PageHeader } from '../../play/page-header.tsx';
import { type Study, studyIn } from '../../play/records/share-link.ts';
import { useNewScreen } from '../../ui/use-new-screen.ts';
import { MatchHistory } from './match-history.tsx';
import { MatchReview } from './match-review.tsx';
import { RecordForm } from './record-form.tsx';

function read(record: string) {
  try {
    const match = parseMatch(record);
    return historyOf(match).length > 0 ? { match } : { problem: 'This record has no deal in it.' };
  } catch (error) {
    if (error instanceof RuleError) return { problem: error.message };
    throw error;
  }
}

export default function ReviewPage() {
  const [study, setStudy] = useState<Study | undefined>(() => studyIn(location.hash));
  const { match, problem } = useMemo(
    () => (study ? read(study.record) : { match: undefined, problem: undefined }),
    [study],
  );
  useNewScreen(match);

  useEffect(() => {
    const follow = () => setStudy(studyIn(location.hash));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  if (study && match)
    return <MatchReview key={study.record} {...{ study, match }} onClose={() => setStudy(undefined)} />;
  return (
    <>
      <PageHeader title="Review" />
      <main className="mx-auto grid max-w-2xl grid-cols-1 gap-4 px-3 pb-8">
        <MatchHistory onOpen={setStudy} />
        <RecordForm initial={study?.record} problem={problem} onOpen={setStudy} />
      </main>
    </>
  );
}
