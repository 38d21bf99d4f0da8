import { countOf, DOMINOES, type Domino as DominoId, isTrump, type View } from '@42/engine';
import { Domino } from '../../table/domino.tsx';
import { sortHand } from '../../table/hand-order.ts';
import { ownSeat } from '../../table/players.ts';

function Out({ label, dominoes }: { label: string; dominoes: readonly DominoId[] }) {
  return (
    <span className="flex items-center gap-0.5">
      <span className="pr-0.5 text-xs">{label}</span>
      {dominoes.map((domino) => (
        <Domino key={domino} domino={domino} size={15} />
      ))}
      {dominoes.length === 0 && <b className="text-xs">none</b>}
    </span>
  );
}

/** The trumps and the count that the player has neither held nor seen played. */
export function Tracker({ view }: { view: View }) {
  const seat = ownSeat(view);
  const declaration = view.contract?.declaration;
  const played = [...view.tricks.flatMap(({ plays }) => plays), ...view.trick].map(({ domino }) => domino);
  const out = DOMINOES.filter((domino) => !played.includes(domino) && !(seat && view.hands[seat]?.includes(domino)));
  const trumps = declaration
    ? sortHand(
        out.filter((domino) => isTrump(domino, declaration)),
        declaration,
      )
    : [];
  return (
    // It changes with every play, and the plays are announced already.
    <span aria-live="off" className="flex h-10 items-center justify-center gap-3">
      {declaration && <Out label="Trumps out" dominoes={trumps} />}
      <Out label="Count out" dominoes={out.filter(countOf)} />
    </span>
  );
}
