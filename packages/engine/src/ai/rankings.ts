import { type Beaters, beatersIn, beatersOfLead } from '../rules/beaters.ts';
import { type Declaration, differencesUnder, suitsOf } from '../rules/declarations.ts';
import { COUNT_DOMINOES, type DominoSet, has, indexesWhere, indexOf, sizeOf, TENS } from '../rules/domino-set.ts';
import { DOMINOES, type Domino, endsOf } from '../rules/dominoes.ts';
import type { Rules } from '../rules/table-rules.ts';
import { perDeclaration, type Tables, tablesFor } from '../rules/tables.ts';

/** What the bots look up under one declaration. */
export interface Rankings extends Tables, Beaters {
  /** By domino: a domino that leads the suit of its low end, or itself if it has one suit only. */
  readonly lowLead: Int8Array;
  /** By domino: the leads that it follows and beats. */
  readonly catches: Int32Array;
  /**
   * By domino: the domino that has the same rank under the rules that the networks were trained on. When blanks are the
   * high double, 6-6 maps to 0-0.
   */
  readonly asLearnt: Int8Array;
}

function withDoublesTurned(domino: Domino): Domino {
  const [high, low] = endsOf(domino);
  return high === low ? (`${6 - high}-${6 - low}` as Domino) : domino;
}

function generate(declaration: Declaration, rules?: Partial<Rules>): Rankings {
  const tables = tablesFor(declaration, rules);
  const beaters = beatersIn(tables);
  const suits = DOMINOES.map((domino) => suitsOf(domino, declaration));
  const lowLead = Int8Array.from(suits, ([, low], domino) => {
    const lead = low ? suits.findIndex(([led]) => led === low) : -1;
    return lead < 0 ? domino : lead;
  });
  const catches = Int32Array.from(DOMINOES, (_, domino) =>
    indexesWhere((lead) => has(tables.followers[lead]! & beatersOfLead(beaters, lead), domino)),
  );
  const { blanksHigh } = differencesUnder(declaration, rules);
  const asLearnt = Int8Array.from(DOMINOES, (domino) => indexOf(blanksHigh ? withDoublesTurned(domino) : domino));
  return { ...tables, ...beaters, lowLead, catches, asLearnt };
}

export const rankingsFor = perDeclaration(generate);

/**
 * The count in a set, divided by five. Each ten's bit is copied to the next bit so that it counts twice, which is safe
 * because that next bit never belongs to a count domino.
 */
export const fivesIn = (set: DominoSet): number => sizeOf((set & COUNT_DOMINOES) | ((set & TENS) << 1));
