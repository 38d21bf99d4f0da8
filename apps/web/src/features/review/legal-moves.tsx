import { type Declaration, type Move, teamOf, type View } from '@42/engine';
import { capital, isSameMove, isVariant, percent } from '@42/engine/internal';
import type { AnalysedMove } from '@42/engine/internal/ai';
import { Flag } from 'lucide-react';
import { useId } from 'react';
import { DominoTile } from '../../table/domino.tsx';
import { sortHand } from '../../table/hand-order.ts';
import { type Sitter, whose } from '../../table/sitters.ts';
import { callInWords, declarationInWords, moveInWords } from '../../table/words/terms.ts';
import { Badge } from '../../ui/badge.tsx';

/** Dominoes come in the order of the hand. The order never depends on the figures, so nothing moves when they come. */
function inOrder(view: View): readonly Move[] {
  const dominoes = sortHand(
    view.legal.flatMap((move) => (move.type === 'play' ? move.domino : [])),
    view,
  );
  const placeOf = (move: Move) => (move.type === 'play' ? dominoes.indexOf(move.domino) : 0);
  return view.legal.toSorted((one, other) => placeOf(one) - placeOf(other));
}

function aimOf({ contract, turn }: View): string {
  if (!contract || !turn) return 'win the hand';
  return teamOf(turn) === teamOf(contract.bidder) ? 'make it' : 'set it';
}

/** In nello and sevens only the tricks matter. */
function hasPoints(move: Move, { contract }: View, plan: Declaration | undefined): boolean {
  const declaration = move.type === 'declare' ? move.declaration : (plan ?? contract?.declaration);
  return !!declaration && !isVariant(declaration);
}

/** Whether another move shows a higher chance than the coach's, which looks like a fault unless it is explained. */
function isAdviceBehind(analysis: readonly AnalysedMove[]): boolean {
  const advised = analysis.find(({ isAdvised }) => isAdvised);
  return !!advised && analysis.some(({ chance }) => Math.round(100 * chance) > Math.round(100 * advised.chance));
}

function MoveFace({ move }: { move: Move }) {
  if (move.type === 'play') return <DominoTile domino={move.domino} flat decorative />;
  return <span>{move.type === 'declare' ? declarationInWords(move.declaration) : callInWords(move)}</span>;
}

interface MoveKeyProps {
  view: View;
  move: Move;
  figures: AnalysedMove | undefined;
  isPlayed: boolean;
  onFollow: (move: Move) => void;
}

function MoveKey({ view, move, figures, isPlayed, onFollow }: MoveKeyProps) {
  const { chance, plan, ifOpen, isAdvised } = figures ?? {};
  const result = ifOpen && (ifOpen.made ? 'made' : 'set');
  const points = ifOpen && hasPoints(move, view, plan) ? ifOpen.points : undefined;
  const facts = [
    capital(moveInWords(move)),
    plan && `planning ${declarationInWords(plan).toLowerCase()}`,
    chance !== undefined && `${percent(chance)} to ${aimOf(view)}`,
    result && `${result} with all hands open${points === undefined ? '' : `, on ${points} points`}`,
    isPlayed && 'played',
    isAdvised && "the coach's choice",
  ];
  return (
    <button
      type="button"
      aria-label={facts.filter(Boolean).join(', ')}
      data-played={isPlayed || undefined}
      data-advised={isAdvised || undefined}
      onClick={() => onFollow(move)}
    >
      <MoveFace move={move} />
      {view.phase === 'bidding' && <span>{plan ? declarationInWords(plan) : '\u00a0'}</span>}
      <b>{chance === undefined ? '…' : percent(chance)}</b>
      <span className="text-muted">
        {result ? capital(result) : '\u00a0'} <span className="move-points">{points}</span>
      </span>
      {isPlayed && <span>Played</span>}
      {isAdvised && <span className="text-good">Coach</span>}
    </button>
  );
}

interface LegalMovesProps {
  /** The open view of a position in which somebody is to move. */
  view: View;
  player: Sitter;
  analysis: readonly AnalysedMove[] | undefined;
  /** The move that was made here, unless this is a line of the reviewer's own. */
  played: Move | undefined;
  isFlagged: boolean;
  onFollow: (move: Move) => void;
}

/** Every move that is open to the next player, with its figures. A tap makes it. */
export function LegalMoves({ view, player, analysis, played, isFlagged, onFollow }: LegalMovesProps) {
  const captionId = useId();
  return (
    <section aria-labelledby={captionId} className="grid grid-cols-1 gap-1 border-line border-t pt-1.5">
      <p className="wrap-anywhere text-muted text-sm leading-tight">
        {isFlagged && (
          <Badge tone="blue" className="mr-1">
            <Flag /> Flagged
          </Badge>
        )}
        <b id={captionId} className="text-ink">
          <bdi>{whose(player)}</bdi> moves
        </b>
        {': '}
        the chance to {aimOf(view)} on what they can see, and the result with all hands open
        {view.phase === 'bidding' && ', if nobody bids more'}.
      </p>
      <div className="legal-moves" data-kind={view.phase} aria-busy={!analysis}>
        {inOrder(view).map((move, place) => (
          <MoveKey
            // Keyed by place, so that the keyboard's focus stays here from move to move.
            key={place}
            {...{ view, move, onFollow }}
            figures={analysis?.find((each) => isSameMove(move, each.move))}
            isPlayed={isSameMove(move, played)}
          />
        ))}
      </div>
      {view.phase === 'bidding' && analysis && isAdviceBehind(analysis) && (
        <p className="text-muted text-sm leading-tight">
          The coach also weighs the bids that may follow and the marks at stake, and these chances are estimates.
        </p>
      )}
    </section>
  );
}
