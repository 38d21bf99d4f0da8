import type { Move } from '@42/engine';
import type { Grade, Review, ReviewedMove } from '@42/engine/ai';
import { capital } from '@42/engine/internal';
import type { Annotations } from '../../table/annotations.ts';
import type { Sitters } from '../../table/sitters.ts';
import { moveInWords } from '../../table/words/terms.ts';
import { Badge } from '../../ui/badge.tsx';
import { Unbroken } from '../../ui/unbroken.tsx';
import { type Swing, swingInWords } from './swings.ts';

const TONES = { forced: 'neutral', good: 'good', inaccuracy: 'accent', mistake: 'red', blunder: 'red' } as const;

export const GradeBadge = ({ grade }: { grade: Grade }) => <Badge tone={TONES[grade]}>{capital(grade)}</Badge>;

/**
 * Marks the domino that would have been better. That is the coach's choice if the move was graded down, and otherwise
 * the best play with all hands open.
 */
export function annotationsAt(review: Review | undefined, step: number): Annotations {
  const better = review?.moves[step - 1]?.better;
  const saving = review?.deciding?.move === step - 1 ? review.deciding.better : undefined;
  const domino = better?.type === 'play' ? better.domino : saving;
  return domino ? { dominoes: { [domino]: { highlight: true, label: 'Better', tone: 'good' } } } : {};
}

interface MoveCommentProps {
  move: Move | undefined;
  reviewed: ReviewedMove | undefined;
  swing: Swing | undefined;
  /** Whether the move is in a line of the reviewer's own. */
  isTried: boolean;
  /** How the hand ended, if this move ended it. */
  ending: string | undefined;
  players: Sitters;
}

export function MoveComment({ move, reviewed, swing, isTried, ending, players }: MoveCommentProps) {
  const { grade, better, reason } = reviewed ?? {};
  const [cause, change] = move && swing ? swingInWords(swing, players[move.seat].name) : [];
  return (
    <div role="status" className="wrap-anywhere grid grid-cols-1 gap-1 leading-snug">
      <p className="flex flex-wrap items-center gap-x-2 font-display text-lg">
        <bdi>
          <Unbroken>{move ? `${players[move.seat].name}: ${moveInWords(move)}` : 'The hands as dealt'}</Unbroken>
        </bdi>
        {grade && <GradeBadge grade={grade} />}
        {isTried && <Badge tone="blue">Not as played</Badge>}
      </p>
      {!move && (
        <p className="text-muted text-sm">Step through with the arrows or a swipe, or tap any move to try it.</p>
      )}
      {better && (
        <p>
          On what they could know, better was:{' '}
          <b>
            <Unbroken>{moveInWords(better)}</Unbroken>
          </b>
          . <Unbroken>{reason}</Unbroken>
        </p>
      )}
      {cause && (
        <p>
          <b>{cause}</b> {change}
        </p>
      )}
      {ending && <p className="text-muted">{ending}</p>}
    </div>
  );
}
