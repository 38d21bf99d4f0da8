import { type HandHistory, type Move, type View, viewFor } from '@42/engine';
import { movesIn } from '@42/engine/internal';
import { useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { Board } from '../../table/board.tsx';
import { type Sitters, whose } from '../../table/sitters.ts';
import { moveInWords } from '../../table/words/terms.ts';
import { ActionBar } from '../../ui/action-bar.tsx';
import { Button } from '../../ui/button.tsx';
import { LoadingPage } from '../../ui/loading-page.tsx';
import { Notice } from '../../ui/notice.tsx';
import { NoticePage } from '../../ui/notice-page.tsx';
import { useSteps } from '../../ui/use-steps.ts';
import { askBots } from '../bots/ask-bots.ts';
import { matchOfHand } from './hand-record.ts';

/** A move that is worse than another, in the view of the player who made it. */
export interface Slip {
  readonly view: View;
  readonly move: Move;
  readonly better: Move;
}

interface WrongLineProps {
  slip: Slip;
  players: Sitters;
  onClose: () => void;
}

function endInWords({ contract, outcome }: View, players: Sitters): string {
  return contract ? `${whose(players[contract.bidder])} bid is ${outcome}.` : 'All four have passed.';
}

function Steps({ slip: { view, move }, line, players, onClose }: WrongLineProps & { line: HandHistory }) {
  const first = movesIn(view).length;
  const last = line.moves.length - first;
  const { step, goTo, swipe } = useSteps(last);
  const shown = viewFor(
    matchOfHand(view.rules, { ...line, moves: line.moves.slice(0, first + step) }, view.score),
    'open',
  );
  const made = step > 0 ? line.moves[first + step - 1] : undefined;
  const actions = [
    { icon: ChevronLeft, word: 'Back', label: 'Back a move', disabled: step === 0, onPress: () => goTo(step - 1) },
    { icon: X, word: 'Close', onPress: onClose },
  ];
  const onward = (
    <Button size="sm" autoFocus onClick={step < last ? () => goTo(step + 1) : onClose}>
      {step < last ? 'Next' : 'Done'} <ChevronRight />
    </Button>
  );
  return (
    <main className="game-screen touch-pan-y" {...swipe}>
      <h1 className="sr-only">How it goes wrong</h1>
      <Board
        view={shown}
        players={players}
        bottom={move.seat}
        holdTrick={step > 0}
        bar={<ActionBar actions={actions} />}
      >
        <Notice role="status" buttons={onward}>
          {made
            ? `${players[made.seat].name}: ${moveInWords(made)}. ${step === last ? endInWords(shown, players) : ''}`
            : `Suppose that the hidden hands are these. This is the likeliest way to lose if you ${moveInWords(move)}.`}
        </Notice>
      </Board>
    </main>
  );
}

/** A screen that steps through the likeliest way for a slip to go wrong. */
export function WrongLine(props: WrongLineProps) {
  const { view, move, better } = props.slip;
  const { data, isPending, error } = useQuery({
    queryKey: ['wrong line', view, move, better],
    queryFn: () => askBots((bots) => bots.howItGoesWrong(view, move, better)),
  });
  if (isPending) return <LoadingPage label="Playing it out" />;
  if (data) return <Steps {...props} line={data} />;
  return (
    <NoticePage title="No Line to Show" actions={<Button onClick={props.onClose}>Back</Button>}>
      {error?.message ?? 'This move loses so seldom that none of the deals that were tried shows it.'}
    </NoticePage>
  );
}
