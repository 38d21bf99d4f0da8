import { formatMatch, type HandHistory, type Rules, viewFor } from '@42/engine';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Download } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { LocalRoom } from '../../play/local/use-local-room.ts';
import { matchOfHand } from '../../play/records/hand-record.ts';
import { linkTo, type Study } from '../../play/records/share-link.ts';
import { Board } from '../../table/board.tsx';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { download } from '../../ui/download.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { ChanceGraph } from './chance-graph.tsx';
import { Findings } from './findings.tsx';
import { annotationsAt, MoveComment } from './move-comment.tsx';
import { PlayFromHere, PracticeFromReview } from './play-from-here.tsx';
import { useReview } from './use-review.ts';
import { useSteps } from './use-steps.ts';

interface HandReviewProps {
  study: Study;
  rules: Rules;
  hand: HandHistory;
  /** The hand's place in the record. */
  index: number;
  header: ReactNode;
}

export function HandReview({ study, rules, hand, index, header }: HandReviewProps) {
  const { players, bottom } = study;
  const last = hand.moves.length;
  const { review, error, progress } = useReview(study.record, index);
  const { step, goTo, swipe } = useSteps(last);
  const [practice, setPractice] = useState<LocalRoom>();
  const view = useMemo(
    () => viewFor(matchOfHand(rules, { ...hand, moves: hand.moves.slice(0, step) }), 'open'),
    [rules, hand, step],
  );
  const link = useMemo(() => linkTo({ ...study, record: formatMatch(matchOfHand(rules, hand)) }), [study, rules, hand]);
  const move = hand.moves[step - 1];
  const steps = [
    ['First', 'First move', 0, ChevronFirst],
    ['Previous', 'Previous move', step - 1, ChevronLeft],
    ['Next', 'Next move', step + 1, ChevronRight],
    ['Last', 'Last move', last, ChevronLast],
  ] as const;

  if (practice) return <PracticeFromReview local={practice} onBack={() => setPractice(undefined)} />;
  return (
    <>
      {header}
      <main className="beside-board [--above:3.25rem] [--below:10rem]">
        <div className="touch-pan-y" {...swipe}>
          <Board {...{ view, players, bottom }} holdTrick annotations={annotationsAt(review, step)} />
        </div>
        <div>
          <Panel className="grid grid-cols-1 gap-2 p-3!">
            <div className="flex flex-wrap gap-1 *:grow">
              {steps.map(([word, label, to, Icon]) => (
                <IconButton key={word} {...{ word, label }} variant="secondary" onClick={() => goTo(to)}>
                  <Icon />
                </IconButton>
              ))}
            </div>
            <MoveComment {...{ move, players }} reviewed={review?.moves[step - 1]} />
            {review && <ChanceGraph {...{ review, step }} onStep={goTo} />}
            {review && <Findings {...{ review, players }} onStep={goTo} />}
            {error && <p role="alert">{error.message}</p>}
            {!review && !error && (
              <label>
                Grading the moves
                <progress value={progress} className="progress" />
              </label>
            )}
            <PlayFromHere
              {...{ rules, players }}
              hand={{ ...hand, moves: hand.moves.slice(0, Math.max(0, step - 1)) }}
              firstChoice={move?.seat ?? bottom}
              onStart={setPractice}
            />
          </Panel>
          <Panel className="flex flex-wrap gap-1.5 p-3! *:grow">
            <CopyButton text={location.origin + link} done="Anyone with the link can review this hand.">
              Copy Link
            </CopyButton>
            <CopyButton text={study.record} done="The text record is ready to paste.">
              Copy Record
            </CopyButton>
            <Button variant="secondary" size="sm" onClick={() => download('texas42.txt', study.record)}>
              <Download /> Download Record
            </Button>
          </Panel>
        </div>
      </main>
    </>
  );
}
