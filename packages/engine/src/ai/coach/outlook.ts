import type { View } from '../../match/view.ts';
import { beatersOf } from '../../rules/beaters.ts';
import { suitsOf } from '../../rules/declarations.ts';
import { COUNT, type DominoSet, FIVES, has, indexOf, only, TENS } from '../../rules/domino-set.ts';
import { DOMINOES, type Domino } from '../../rules/dominoes.ts';
import { acrossFrom } from '../../rules/seats.ts';
import { NO_LEAD } from '../../rules/tables.ts';
import { withOpponents } from '../natural-play.ts';
import { positionOf } from '../position.ts';

export type Reason = string | undefined;

export const COUNTERS: DominoSet = FIVES | TENS;

/** What the mover can tell about playing one domino now, from what the whole table has seen. */
export function outlookFor(view: View, domino: Domino) {
  const position = positionOf(view);
  const { terms, turn, holder, lacks, legal } = position;
  const { rankings, declaration } = terms;
  const index = indexOf(domino);
  const isLead = position.lead === NO_LEAD;
  const lead = isLead ? index : position.lead;
  const hand = position.hands[turn]!;
  const unseen = position.unplayed & ~hand;
  const behind = withOpponents(position, !isLead);
  const takers = isLead ? legal : beatersOf(rankings, lead, position.best);
  return {
    position,
    rankings,
    domino,
    index,
    isLead,
    count: COUNT[index]!,
    isTrump: has(rankings.trumps, index),
    /** The suit of the trick, by name and as a set. */
    suitName: suitsOf(DOMINOES[lead]!, declaration)[0]!,
    suit: rankings.followers[lead]!,
    /** The rest of the hand, and those of it that could be played instead. */
    kept: hand & ~only(index),
    others: legal & ~only(index),
    unseen,
    /** What the opponents who are still to play may hold, and what partner may. */
    behind,
    withPartner: unseen & ~lacks[acrossFrom(turn)]!,
    /** Whatever would beat the trick so far, and whether this domino does. */
    takers,
    takes: has(takers, index),
    /** What an opponent may yet beat this domino with, and the trick as it stands. */
    threats: beatersOf(rankings, lead, index) & behind,
    threatsToHolder: takers & behind,
    isPartners: !isLead && holder === acrossFrom(turn),
  };
}

export type Outlook = ReturnType<typeof outlookFor>;
