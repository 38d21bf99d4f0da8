import type { View } from '../../match/view.ts';
import { beatersOf, beatersOfLead } from '../../rules/beaters.ts';
import { suitsOf } from '../../rules/declarations.ts';
import { COUNT, type DominoIndex, has, indexOf } from '../../rules/domino-set.ts';
import type { Domino } from '../../rules/dominoes.ts';
import { acrossFrom } from '../../rules/seats.ts';
import { NO_LEAD } from '../../rules/tables.ts';
import { withOpponents } from '../natural-play.ts';
import { type Position, positionOf } from '../position.ts';

type Reason = string | undefined;

function toLead(position: Position, index: DominoIndex, domino: Domino): Reason {
  const { rankings, declaration } = position.terms;
  const against = withOpponents(position, false);
  const threats = beatersOfLead(rankings, index) & against;
  const mayDraw = has(rankings.trumps, index) && rankings.trumps & against;
  if (!threats)
    return `No opponent can beat the ${domino}${mayDraw ? ', and anyone who has a trump must play one' : ''}.`;
  if (mayDraw) return `Leading the ${domino} makes anyone who has a trump play one.`;
  if (threats & rankings.followers[index]!) return undefined;
  return `The opponents have no higher ${suitsOf(domino, declaration)[0]}, so only a trump can beat the ${domino}.`;
}

function toFollow(position: Position, index: DominoIndex, domino: Domino): Reason {
  const { lead, best, holder, turn, legal, pot } = position;
  const above = (winner: DominoIndex) => beatersOf(position.terms.rankings, lead, winner);
  const isSafe = (winner: DominoIndex) => !(above(winner) & withOpponents(position, true));
  const takes = has(above(best), index);
  if (!takes && holder === acrossFrom(turn) && isSafe(best)) {
    return `Partner has this trick won: ${COUNT[index] ? `give it the ${domino}` : `let the ${domino} go`}.`;
  }
  if (takes && isSafe(index)) {
    const worth = pot + COUNT[index]! + 1;
    return `No opponent can beat the ${domino}${worth > 1 ? `, and the trick is worth ${worth} points or more` : ' in this trick'}.`;
  }
  if (takes) return `The ${domino} beats what has been played so far.`;
  if (COUNT[index]) return undefined;
  return above(best) & legal
    ? `The ${domino} puts no count at risk.`
    : `You cannot take this trick, and the ${domino} gives away no count.`;
}

function inNello(position: Position, index: DominoIndex, domino: Domino): Reason {
  const { lead, best, holder, turn, terms } = position;
  if (lead === NO_LEAD || has(beatersOf(terms.rankings, lead, best), index)) return undefined;
  if (turn === terms.declarer) return `The ${domino} is sure to lose this trick.`;
  return holder === terms.declarer ? `The ${domino} stays under the bidder's domino.` : undefined;
}

/** Something true and to the point about a domino, from what the mover has seen. */
export function reasonToPlay(view: View, domino: Domino): string {
  if (view.legal.length === 1) return `The ${domino} is the only domino that you may play.`;
  const position = positionOf(view);
  if (position.terms.declaration === 'sevens') return `None of your dominoes is nearer seven than the ${domino}.`;
  const explain = position.terms.nello ? inNello : position.lead === NO_LEAD ? toLead : toFollow;
  return (
    explain(position, indexOf(domino), domino) ??
    `The bot tried each domino in deals that fit what you have seen, and likes the ${domino}.`
  );
}
