import type { Domino } from '@42/engine';
import { capital, HAND_SIZE } from '@42/engine/internal';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { askBots } from '../../play/bots/ask-bots.ts';
import { PageHeader } from '../../play/page-header.tsx';
import { useDraft } from '../../play/storage/drafts.ts';
import { STORAGE } from '../../play/storage/keys.ts';
import { DominoPicker } from '../../table/domino-picker.tsx';
import { Button } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { guardAgainstSlip } from '../../ui/slip-guard.ts';
import { Spinner } from '../../ui/spinner.tsx';
import { toast } from '../../ui/toast.ts';
import { AdviceAnswer } from './advice-answer.tsx';
import { CallsField } from './calls-field.tsx';
import { type AdviceForm, BLANK_QUESTION, rulesOf } from './question.ts';

export default function AdvicePage() {
  const [question, ask] = useDraft<AdviceForm>(STORAGE.adviceDraft, BLANK_QUESTION);
  const { hand, calls } = question;
  const isWhole = hand.length === HAND_SIZE;
  const asked = { hand: hand.toSorted(), calls, rules: rulesOf(question) };
  const { data, error } = useQuery({
    queryKey: ['advice', asked],
    queryFn: () => askBots((bots) => bots.advise(asked)),
    enabled: isWhole,
    retry: false,
  });
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isWhole) return;
    guardAgainstSlip();
    answer.current?.scrollIntoView({ behavior: 'smooth' });
  }, [isWhole]);

  function pick(domino: Domino) {
    if (hand.includes(domino)) ask({ ...question, hand: hand.filter((held) => held !== domino) });
    else if (isWhole) toast({ description: 'You have seven. Tap one of them to put it back.', variant: 'notice' });
    else ask({ ...question, hand: [...hand, domino] });
  }

  return (
    <>
      <PageHeader title="What Should I Bid?" />
      <main className="mx-auto grid max-w-xl grid-cols-1 items-start gap-3 px-2 pb-8 lg:max-w-5xl lg:grid-cols-2">
        <Panel className="grid grid-cols-1 gap-2 p-2!">
          <div className="flex items-center justify-between gap-2">
            <p role="status" className="font-display text-lg leading-tight">
              Tap your dominoes: {hand.length} of {HAND_SIZE}
            </p>
            <Button
              variant="secondary"
              size="sm"
              className="shrink-0"
              disabled={hand.length === 0}
              onClick={() => ask({ ...question, hand: [] })}
            >
              Clear
            </Button>
          </div>
          <DominoPicker picked={hand} toggles onPick={pick} />
        </Panel>
        <div ref={answer} className="grid min-h-page grid-cols-1 content-start gap-3 lg:min-h-0">
          <Panel className="p-3!">
            <CallsField question={question} onChange={ask} />
          </Panel>
          {isWhole && (
            <Panel>
              {data && <AdviceAnswer advice={data} />}
              {error && <p role="alert">{error.name === 'RuleError' ? `${capital(error.message)}.` : error.message}</p>}
              {!data && !error && <Spinner label="Playing this hand out" />}
            </Panel>
          )}
        </div>
      </main>
    </>
  );
}
