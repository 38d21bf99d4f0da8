import type { Review, ReviewedMove } from '@42/engine/ai';
import { percent } from '@42/engine/internal';
import { Flag } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Sitters } from '../../table/sitters.ts';
import { moveInWords } from '../../table/words/terms.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Unbroken } from '../../ui/unbroken.tsx';
import { GradeBadge } from './move-comment.tsx';
import { isLuck, type Swing } from './swings.ts';

function Finding({ badge, onPress, children }: { badge: ReactNode; onPress: () => void; children: string }) {
  return (
    <button
      type="button"
      className="wrap-anywhere flex min-h-11 w-full items-center gap-2 rounded-lg text-left leading-snug hover:bg-raised"
      onClick={onPress}
    >
      {badge}{' '}
      <span>
        <Unbroken>{children}</Unbroken>
      </span>
    </button>
  );
}

interface FindingsProps {
  review: Review;
  swings: readonly Swing[];
  /** The places of the moves that the player flagged during the hand. */
  flagged: readonly number[];
  players: Sitters;
  onStep: (step: number) => void;
}

/** What is worth jumping to: the play that decided the hand, and each move that was flagged, graded down or lucky. */
export function Findings({ review, swings, flagged, players, onStep }: FindingsProps) {
  const { moves, auctionKnown, deciding } = review;
  const decider = deciding && moves[deciding.move];
  const flag = (
    <Badge tone="blue">
      <Flag /> Flagged
    </Badge>
  );

  function findingsAt({ move, grade, better }: ReviewedMove, place: number) {
    const words = `${players[move.seat].name}: ${moveInWords(move)}`;
    const swing = swings.find(({ step }) => step === place + 1);
    return (
      <Fragment key={place}>
        {flagged.includes(place) && (
          <Finding badge={flag} onPress={() => onStep(place)}>
            {words}
          </Finding>
        )}
        {better && (
          <Finding badge={<GradeBadge grade={grade} />} onPress={() => onStep(place + 1)}>
            {words}
          </Finding>
        )}
        {swing && isLuck(swing) && (
          <Finding badge={<Badge>Luck</Badge>} onPress={() => onStep(place + 1)}>
            {`${words} (${percent(swing.from)} to ${percent(swing.to)})`}
          </Finding>
        )}
      </Fragment>
    );
  }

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
        <p>
          No one play decided the hand: with all hands open and perfect play, the same side wins from every position.
        </p>
      )}
      {!moves.some(({ better }) => better) && (
        <p className="text-muted">Nobody made a mistake, on what they could know.</p>
      )}
      <div>{moves.map(findingsAt)}</div>
    </div>
  );
}
