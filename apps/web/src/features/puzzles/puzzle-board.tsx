import { type Domino, type Move, seatAfter, type View } from '@42/engine';
import { useQuery } from '@tanstack/react-query';
import { History, House, ListChecks } from 'lucide-react';
import { useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { askBots } from '../../play/bots/ask-bots.ts';
import { useLargePrintAction } from '../../play/large-print-action.ts';
import { tellRefusal } from '../../play/match/refusal-words.ts';
import { Tracker } from '../../play/match/tracker.tsx';
import type { Puzzle } from '../../play/puzzles/bank-line.ts';
import { WrongLine } from '../../play/records/wrong-line.tsx';
import { useInTitle } from '../../play/tab-title.ts';
import type { Annotations } from '../../table/annotations.ts';
import { Board } from '../../table/board.tsx';
import { PreviousTricks } from '../../table/previous-tricks.tsx';
import { COMPASS, VIEWER } from '../../table/sitters.ts';
import { moveInWords } from '../../table/words/terms.ts';
import { ActionBar } from '../../ui/action-bar.tsx';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useHoldsPageOnceTouched } from '../../ui/page-holds.ts';
import { guardAgainstSlip } from '../../ui/slip-guard.ts';
import { toast } from '../../ui/toast.ts';
import { Unbroken } from '../../ui/unbroken.tsx';

interface PuzzleBoardProps {
  puzzle: Puzzle;
  /** What kind of puzzle it is. */
  caption: string;
  /** What the answer has changed, said after the verdict. */
  note?: string;
  /** Says whether a move solves the puzzle. Once it has answered, no other move can be made. */
  onAnswer: (move: Move) => Promise<boolean>;
  onNext: () => void;
}

function questionIn({ phase, legal, trick }: View): string {
  if (phase === 'declaring') return 'What should you name as trump?';
  if (phase === 'playing') return `What should you ${trick.length > 0 ? 'play' : 'lead'}?`;
  return legal.length === 2 && legal[1] ? `Pass, or ${moveInWords(legal[1])}?` : 'What should you bid?';
}

function marksFor(best: Move, given: Move): Annotations {
  if (best.type !== 'play' || given.type !== 'play') return {};
  return {
    dominoes: {
      [given.domino]: { label: 'You', tone: 'bad' },
      [best.domino]: { highlight: true, label: 'Best', tone: 'good' },
    },
  };
}

export function PuzzleBoard({ puzzle: { view, answer }, caption, note, onAnswer, onNext }: PuzzleBoardProps) {
  useHoldsPageOnceTouched();
  useInTitle('page', 'Puzzles');
  const [given, setGiven] = useState<{ move: Move; isRight?: boolean }>();
  const [aside, setAside] = useState<'tricks' | 'line'>();
  const [ownOrder, setOwnOrder] = useState<readonly Domino[]>();
  const largePrint = useLargePrintAction();
  const { seat } = answer;
  const players = { ...COMPASS, [seat]: VIEWER, [seatAfter(seat, 2)]: { name: 'Partner' } };
  const { move, isRight } = given ?? {};
  const best = isRight && move ? move : answer;
  const explanation = useQuery({
    queryKey: ['explanation', view, best, move],
    queryFn: () => askBots((bots) => bots.explain(view, best, isRight ? undefined : move)),
    enabled: isRight !== undefined,
  });

  async function answerWith(chosen: Move) {
    guardAgainstSlip();
    setGiven({ move: chosen });
    try {
      setGiven({ move: chosen, isRight: await onAnswer(chosen) });
    } catch (error) {
      // The move could not be judged, so it is taken back and the player may answer again.
      setGiven(undefined);
      toast({ description: (error as Error).message, variant: 'destructive' });
    }
  }

  const close = () => setAside(undefined);
  if (aside === 'line' && move)
    return <WrongLine slip={{ view, move, better: answer }} players={players} onClose={close} />;
  const actions = [
    { icon: ListChecks, word: 'Puzzles', label: 'All puzzles', onPress: () => navigate('/puzzles') },
    {
      icon: History,
      word: 'Tricks',
      label: 'Previous tricks',
      disabled: view.tricks.length === 0,
      onPress: () => setAside('tricks'),
    },
    largePrint,
    { icon: House, word: 'Lobby', onPress: () => navigate('/') },
  ];
  const buttons = (
    <>
      {!isRight && (
        <Button variant="secondary" size="sm" onClick={() => setAside('line')}>
          Show Me
        </Button>
      )}
      <Button size="sm" autoFocus onClick={onNext}>
        Next
      </Button>
    </>
  );
  return (
    <main className="game-screen">
      <h1 className="sr-only">{caption}</h1>
      <Board
        {...{ view, players, ownOrder }}
        bottom={seat}
        annotations={move && isRight !== undefined ? marksFor(best, move) : undefined}
        onMove={given ? undefined : answerWith}
        onRefuse={tellRefusal}
        onReorder={setOwnOrder}
        bar={<ActionBar actions={actions} />}
        tracker={<Tracker view={view} />}
      >
        {isRight === undefined ? (
          <Notice role="status">
            <b className="notice-title">{caption}</b> {questionIn(view)}
          </Notice>
        ) : (
          <Notice role="alert" buttons={buttons} className="explanation *:first:basis-[16em]">
            <b className={`notice-title ${isRight ? 'text-good' : 'text-danger'}`}>
              <Unbroken>{isRight ? 'Right!' : `Better: ${moveInWords(answer)}.`}</Unbroken>
            </b>{' '}
            {explanation.data ?? explanation.error?.message}
            {note && <span className="block text-muted"> {note}</span>}
          </Notice>
        )}
      </Board>
      {aside === 'tricks' && <PreviousTricks view={view} players={players} onClose={close} />}
    </main>
  );
}
