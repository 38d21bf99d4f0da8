import type { Review } from '@42/engine/ai';
import type { Sitters } from '../../table/sitters.ts';
import { moveInWords } from '../../table/words/terms.ts';
import { Button } from '../../ui/button.tsx';
import { Unbroken } from '../../ui/unbroken.tsx';
import { GradeBadge } from './move-comment.tsx';

/** What is worth jumping to: the play that decided the hand, and each move that was graded down. */
export function Findings({
  review,
  players,
  onStep,
}: {
  review: Review;
  players: Sitters;
  onStep: (step: number) => void;
}) {
  const { moves, auctionKnown, deciding } = review;
  const decider = deciding && moves[deciding.move];
  const slips = moves.flatMap((reviewed, index) => (reviewed.better ? [{ ...reviewed, step: index + 1 }] : []));
  return (
    <div className="wrap-anywhere grid grid-cols-1 gap-2 leading-snug">
      {!auctionKnown && <p className="text-muted">Only the winning bid is known, so the play alone is graded.</p>}
      {decider ? (
        <>
          <p>
            The hand turned when <bdi>{players[decider.move.seat].name}</bdi> chose to{' '}
            <Unbroken>{moveInWords(decider.move)}</Unbroken>. With all hands open, the{' '}
            <b>
              <Unbroken>{deciding.better}</Unbroken>
            </b>{' '}
            wins it.
            {!decider.better && ' On what they could know, it was no mistake.'}
          </p>
          <Button variant="secondary" size="sm" onClick={() => onStep(deciding.move + 1)}>
            Go to the Deciding Play
          </Button>
        </>
      ) : (
        <p>No play changed what the deal and the contract had in store.</p>
      )}
      {slips.length === 0 && <p className="text-muted">Nobody made a mistake, on what they could know.</p>}
      <div>
        {slips.map(({ step, move, grade }) => (
          <button
            key={step}
            type="button"
            className="flex min-h-11 w-full items-center gap-2 rounded-lg text-left hover:bg-raised"
            onClick={() => onStep(step)}
          >
            <GradeBadge grade={grade} />{' '}
            <span>
              {players[move.seat].name}: <Unbroken>{moveInWords(move)}</Unbroken>
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
