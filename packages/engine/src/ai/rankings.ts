import { type Declaration, suitsOf } from '../rules/declarations.ts';
import { type DominoIndex, type DominoSet, FIVES, sizeOf, TENS } from '../rules/domino-set.ts';
import { DOMINOES } from '../rules/dominoes.ts';
import { perDeclaration, powerRow, type Tables, tablesFor } from '../rules/tables.ts';

/** What beats what under one declaration, as sets. It is the rules' own table of power, read another way. */
export interface Rankings extends Tables {
  /** At `powerRow(lead) + domino`: the dominoes that would take that trick from it. */
  readonly above: Int32Array;
  /** By domino: a domino that leads the suit of its low end, or itself if it has one suit only. */
  readonly lowLead: Int8Array;
  /** By domino: the leads that it follows and beats. */
  readonly catches: Int32Array;
}

function generate(declaration: Declaration): Rankings {
  const { trumps, followers, power, rings } = tablesFor(declaration);
  const indexes = DOMINOES.map((_, index) => index);
  const where = (belongs: (index: DominoIndex) => boolean) =>
    indexes.reduce((set, index) => (belongs(index) ? set | (1 << index) : set), 0);
  const above = new Int32Array(power.length);
  for (const row of indexes.map(powerRow)) {
    for (const domino of indexes) above[row + domino] = where((other) => power[row + other]! > power[row + domino]!);
  }
  const suits = DOMINOES.map((domino) => suitsOf(domino, declaration));
  const lowLead = Int8Array.from(suits, ([, low], domino) => {
    const lead = low ? suits.findIndex(([led]) => led === low) : -1;
    return lead < 0 ? domino : lead;
  });
  const catches = Int32Array.from(indexes, (domino) =>
    where((lead) => (followers[lead]! & above[powerRow(lead) + lead]! & (1 << domino)) !== 0),
  );
  return { trumps, followers, power, rings, above, lowLead, catches };
}

export const rankingsFor = perDeclaration(generate);

/** The dominoes that would beat this one if it were led, trumps among them. */
export const aboveLead = ({ above }: Rankings, domino: DominoIndex): DominoSet => above[powerRow(domino) + domino]!;

/** The count in a set, in fives. No five lies next to a ten, so a ten can be counted again in its neighbour's place. */
export const fivesIn = (set: DominoSet): number => sizeOf((set & (FIVES | TENS)) | ((set & TENS) << 1));
