import { formatMatch, type HandHistory, historyOf, type Match, type Move, scoreBefore, viewFor } from '@42/engine';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { LocalRoom } from '../../play/local/use-local-room.ts';
import { handInWords } from '../../play/match/result-words.ts';
import { matchOfHand } from '../../play/records/hand-record.ts';
import type { Study } from '../../play/records/share-link.ts';
import { type Slip, WrongLine } from '../../play/records/wrong-line.tsx';
import { Board } from '../../table/board.tsx';
import { Button } from '../../ui/button.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { guardAgainstSlip } from '../../ui/slip-guard.ts';
import { useSideScreen } from '../../ui/use-side-screen.ts';
import { useStepGestures } from '../../ui/use-steps.ts';
import { ChanceGraph } from './chance-graph.tsx';
import { Findings } from './findings.tsx';
import { LegalMoves } from './legal-moves.tsx';
import { afterMove, atStep, type Line } from './line.ts';
import { annotationsAt, MoveComment } from './move-comment.tsx';
import { PlayFromHere, PracticeFromReview } from './play-from-here.tsx';
import { SharePanel } from './share-panel.tsx';
import { swingsIn } from './swings.ts';
import { useAnalysis } from './use-analysis.ts';
import { useReview } from './use-review.ts';

/** `first` is the number of moves that the review skips. It skips an auction that the record did not give. */
function partsOf(match: Match) {
  const hand = historyOf(match)[0] as HandHistory;
  const view = viewFor(match, 'public');
  const { rules, bids, contract } = view;
  const first = bids.some(({ assumed }) => assumed) ? hand.moves.filter(({ type }) => type !== 'play').length : 0;
  return { hand, first, rules, bidder: contract?.bidder, score: scoreBefore(view, 0), record: formatMatch(match) };
}

function StepButtons({ step, last, goTo }: { step: number; last: number; goTo: (step: number) => void }) {
  const buttons = [
    ['First', 'First move', 0, ChevronFirst],
    ['Previous', 'Previous move', step - 1, ChevronLeft],
    ['Next', 'Next move', step + 1, ChevronRight],
    ['Last', 'Last move', last, ChevronLast],
  ] as const;
  return (
    <div className="flex flex-wrap gap-1 *:grow">
      {buttons.map(([word, label, to, Icon]) => (
        <IconButton key={word} {...{ word, label }} variant="secondary" onClick={() => goTo(to)}>
          <Icon />
        </IconButton>
      ))}
    </div>
  );
}

interface HandReviewProps {
  study: Study;
  /** A match of this one hand, which starts from the score at which the hand was dealt. */
  match: Match;
  /** The places of the moves that the player flagged. The review opens at the first of them. */
  flagged: readonly number[];
  header: ReactNode;
}

export function HandReview({ study, match, flagged, header }: HandReviewProps) {
  const { players, bottom } = study;
  const { hand, rules, score, bidder, record, first } = useMemo(() => partsOf(match), [match]);
  const { review, error, progress } = useReview(record);
  const swings = review && bidder ? swingsIn(review, bidder) : [];
  const side = useSideScreen<{ slip?: Slip; practice?: LocalRoom }>();
  const panel = useRef<HTMLDivElement>(null);

  const [line, setLine] = useState<Line>({ moves: hand.moves, step: flagged[0] ?? first });
  const [compared, setCompared] = useState<number>();
  const { moves, step, fork } = line;
  const isTried = fork !== undefined;
  const handAfter = (count: number) => ({ ...hand, moves: moves.slice(0, count) });
  const now = matchOfHand(rules, handAfter(step), score);
  const view = viewFor(now, 'open');
  const move = step > first ? moves[step - 1] : undefined;
  const reviewed = move && !isTried ? review?.moves[step - 1] : undefined;
  // The grades come first, since the same thread works out both.
  const { analysis, error: analysisError } = useAnalysis(formatMatch(now), !!review && !!view.turn);

  function follow(chosen: Move) {
    guardAgainstSlip();
    setLine(afterMove(line, chosen));
  }

  /** Past the end of a line that is being tried, the coach makes the next move. */
  function goTo(wanted: number) {
    const onward = view.legal.length === 1 ? view.legal[0] : analysis?.find(({ isAdvised }) => isAdvised)?.move;
    if (isTried && wanted > moves.length && onward) setLine(afterMove(line, onward));
    else setLine(atStep(line, hand.moves, Math.max(first, wanted)));
  }

  const goToPlayed = (wanted: number) => setLine({ moves: hand.moves, step: wanted });

  /** Jumps to a finding and scrolls back up, since the table and the move's comment lie above the findings. */
  function show(finding: number) {
    goToPlayed(finding);
    scrollTo(0, 0);
    panel.current?.scrollTo(0, 0);
  }

  /** Goes back one step, where the move that was made is listed beside the other legal moves. */
  function compare() {
    setCompared(step - 1);
    goTo(step - 1);
  }

  function showHowItGoesWrong(made: Move, better: Move) {
    const before = viewFor(matchOfHand(rules, handAfter(step - 1), score), made.seat);
    side.open({ slip: { view: before, move: made, better } });
  }

  const steps = { step, last: moves.length, goTo };
  const swipe = useStepGestures(steps, !side.shown);
  const better = reviewed?.better;
  const isFlagged = !isTried && flagged.includes(step);
  // Play from Here usually takes the last move back, to try it again. Here the player is looking ahead instead.
  const isLookingAhead = isTried ? !!view.turn : isFlagged || step === compared;
  const takenUpAt = isLookingAhead ? step : Math.max(first, step - 1);
  if (side.shown?.slip) return <WrongLine slip={side.shown.slip} players={players} onClose={side.close} />;
  if (side.shown?.practice) return <PracticeFromReview local={side.shown.practice} onBack={side.close} />;
  return (
    <>
      {header}
      <main className="beside-board review">
        <div className="touch-pan-y" {...swipe}>
          <Board {...{ view, players, bottom }} holdTrick annotations={isTried ? {} : annotationsAt(review, step)} />
        </div>
        <div ref={panel}>
          <Panel className="grid grid-cols-1 gap-1.5 p-2!">
            <StepButtons {...steps} />
            <MoveComment
              {...{ move, reviewed, isTried, players }}
              swing={isTried ? undefined : swings.find((swing) => swing.step === step)}
              ending={view.contract && !view.turn ? handInWords(view, view.contract, players) : undefined}
            />
            {move && better && (
              <div className="flex flex-wrap gap-1.5 *:grow">
                <Button size="sm" onClick={() => showHowItGoesWrong(move, better)}>
                  Show How It Goes Wrong
                </Button>
                <Button variant="secondary" size="sm" onClick={compare}>
                  Compare
                </Button>
              </div>
            )}
            {view.turn && (
              <LegalMoves
                {...{ view, analysis, isFlagged }}
                player={players[view.turn]}
                played={isTried ? undefined : moves[step]}
                onFollow={follow}
              />
            )}
            {isTried && (
              <Button variant="secondary" size="sm" onClick={() => goToPlayed(fork)}>
                Back to the Hand as Played
              </Button>
            )}
            {(error ?? analysisError) && <p role="alert">{(error ?? analysisError)?.message}</p>}
          </Panel>
          <Panel className="grid grid-cols-1 gap-2 p-3!">
            {review && <ChanceGraph {...{ review, swings }} step={fork ?? step} onStep={goToPlayed} />}
            {review && <Findings {...{ review, swings, flagged, players }} onStep={show} />}
            {!review && !error && (
              <label>
                Grading the moves
                <progress value={progress} className="progress" />
              </label>
            )}
            <PlayFromHere
              {...{ rules, score, players }}
              hand={handAfter(takenUpAt)}
              move={moves[takenUpAt]}
              firstChoice={moves[fork ?? takenUpAt]?.seat ?? bottom}
              onStart={(practice) => side.open({ practice })}
            />
          </Panel>
          <SharePanel study={study} handRecord={record} />
        </div>
      </main>
    </>
  );
}
