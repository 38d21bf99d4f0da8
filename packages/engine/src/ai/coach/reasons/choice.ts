import type { View } from '../../../match/view.ts';
import { beatersOf } from '../../../rules/beaters.ts';
import { type Suit, suitsOf } from '../../../rules/declarations.ts';
import { type DominoIndex, type DominoSet, has, indexOf } from '../../../rules/domino-set.ts';
import { DOMINOES, type Domino } from '../../../rules/dominoes.ts';
import { pointsToSet } from '../../../rules/goals.ts';
import { acrossFrom, placesFrom } from '../../../rules/seats.ts';
import { NO_LEAD } from '../../../rules/tables.ts';
import { withOpponents } from '../../natural-play.ts';
import { type Position, positionOf } from '../../position.ts';
import { type Alternative, type BySide, bySide } from './playouts.ts';

/** Whether the next trick that the defenders take sets the bid, whatever is on it. */
const onlyTricksMatter = ({ terms, defenderPoints }: Position): boolean =>
  terms.nello || (!terms.forPoints && defenderPoints + 1 >= pointsToSet(terms.target));

/** A choice between two dominoes, with what the mover can tell about it for certain. */
export function choiceBetween(view: View, dominoes: BySide<Domino>) {
  const position = positionOf(view);
  const { terms, turn, holder, leader, lacks } = position;
  const { rankings } = terms;
  const played = bySide((side) => indexOf(dominoes[side]));
  const isLead = position.lead === NO_LEAD;
  const partner = acrossFrom(turn);
  const hand = position.hands[turn]!;
  const unseen = position.unplayed & ~hand;
  const behind = withOpponents(position, !isLead);
  const isPartners = !isLead && holder === partner;
  const partnerIsToPlay = placesFrom(leader, turn) < 2;
  const takers = isLead ? hand : beatersOf(rankings, position.lead, position.best);
  const isSafe = (lead: DominoIndex, best: DominoIndex) => !(beatersOf(rankings, lead, best) & behind);

  function provenLost(side: Alternative): boolean | undefined {
    const domino = played[side];
    if (has(takers, domino)) return isSafe(isLead ? domino : position.lead, domino) ? false : undefined;
    if (isPartners) return isSafe(position.lead, position.best) ? false : undefined;
    return partnerIsToPlay && takers & unseen & ~lacks[partner]! ? undefined : true;
  }

  return {
    position,
    rankings,
    mover: turn,
    partner,
    hand,
    /** The dominoes that the other three hold. */
    unseen,
    /** The dominoes that the opponents who have yet to play to this trick may hold. */
    behind,
    /** The dominoes that would beat the trick so far. */
    takers: takers as DominoSet,
    played,
    /** The domino that each move keeps, which is the one that the other plays. */
    kept: { better: played.worse, worse: played.better } as BySide<DominoIndex>,
    isLead,
    /** Whether the mover plays last to this trick. */
    isLast: !isLead && position.after(turn) === leader,
    /** Whether partner is winning the trick so far. */
    isPartners,
    partnerIsToPlay,
    isBidding: position.isBidding(turn),
    countMatters: !onlyTricksMatter(position),
    /** Whether the opponents take this trick after a move, if the dominoes already seen prove it either way. */
    provenLost,
    isTrump: (domino: DominoIndex) => has(rankings.trumps, domino),
    /** The suits that a domino follows. It leads the first of them. */
    suitsOf: (domino: DominoIndex): Suit[] => suitsOf(DOMINOES[domino]!, terms.declaration),
  };
}

export type PlayChoice = ReturnType<typeof choiceBetween>;
