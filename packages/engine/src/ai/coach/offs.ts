import { beatersOf, beatersOfLead } from '../../rules/beaters.ts';
import { type Declaration, isVariant } from '../../rules/declarations.ts';
import { COUNT_DOMINOES, countIn, type DominoSet, dominoesIn, indexesIn, only } from '../../rules/domino-set.ts';
import { DOMINOES, type Domino } from '../../rules/dominoes.ts';
import type { Rules } from '../../rules/table-rules.ts';
import { rankingsFor } from '../rankings.ts';

/** A domino that is no trump, and that someone else can beat in the suit that it leads. */
export interface Off {
  readonly domino: Domino;
  /**
   * The count dominoes that this off puts at risk: the off itself, and other players' count in each of its suits,
   * unless the hand holds the top of that suit.
   */
  readonly risks: readonly Domino[];
  readonly count: number;
}

/** The offs in a hand. There are none in nello or sevens. */
export function offsIn(hand: DominoSet, declaration: Declaration, rules: Rules): Off[] {
  if (isVariant(declaration)) return [];
  const rankings = rankingsFor(declaration, rules);
  const { followers, trumps, lowLead } = rankings;
  const unguarded = (lead: number) => {
    const suit = followers[lead]!;
    const holdsTop = indexesIn(suit & hand).some((own) => !(beatersOf(rankings, lead, own) & suit & ~hand));
    return holdsTop ? 0 : suit & ~hand;
  };
  return indexesIn(hand & ~trumps)
    .filter((domino) => beatersOfLead(rankings, domino) & followers[domino]! & ~hand)
    .map((domino) => {
      const risks = (only(domino) | unguarded(domino) | unguarded(lowLead[domino]!)) & COUNT_DOMINOES;
      return { domino: DOMINOES[domino]!, risks: dominoesIn(risks), count: countIn(risks) };
    });
}
