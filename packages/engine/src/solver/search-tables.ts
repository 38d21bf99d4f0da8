import { type Beaters, beatersIn, beatersOf, beatersOfLead } from '../rules/beaters.ts';
import type { Declaration } from '../rules/declarations.ts';
import {
  ALL_DOMINOES,
  COUNT,
  type DominoIndex,
  type DominoSet,
  has,
  highest,
  indexesIn,
  only,
} from '../rules/domino-set.ts';
import { DOMINOES } from '../rules/dominoes.ts';
import { perDeclaration, powerRow, type Tables, tablesFor } from '../rules/tables.ts';

/** The rules' tables, and what the search derives from them. */
export interface SearchTables extends Tables, Beaters {
  /** By the domino led: the dominoes that beat it. */
  readonly overLead: Int32Array;
  /** At `powerRow(a) + b`: the dominoes that, in another hand or on the table, make `a` and `b` play differently. */
  readonly tellApart: Int32Array;
}

const EVERY_INDEX = indexesIn(ALL_DOMINOES);

function pairTable(entry: (a: DominoIndex, b: DominoIndex) => DominoSet): Int32Array {
  const table = new Int32Array(powerRow(DOMINOES.length));
  for (const a of EVERY_INDEX) for (const b of EVERY_INDEX) table[powerRow(a) + b] = entry(a, b);
  return table;
}

function generate(declaration: Declaration): SearchTables {
  const tables = tablesFor(declaration);
  const { trumps, followers } = tables;
  const beaters = beatersIn(tables);
  const tellApart = pairTable((a, b) => {
    if (COUNT[a] !== COUNT[b] || has(trumps, a) !== has(trumps, b)) return ALL_DOMINOES;
    let set = (followers[a]! ^ followers[b]!) | (beatersOfLead(beaters, a) ^ beatersOfLead(beaters, b));
    for (const lead of EVERY_INDEX) {
      if (has(followers[lead]!, a) !== has(followers[lead]!, b)) set |= only(lead);
      else set |= beatersOf(beaters, lead, a) ^ beatersOf(beaters, lead, b);
    }
    return set;
  });
  const overLead = Int32Array.from(DOMINOES, (_, lead) => beatersOfLead(beaters, lead));
  return { overLead, tellApart, ...tables, ...beaters };
}

export const searchTablesFor = perDeclaration(generate);

/**
 * Whether `domino` is equivalent to one in `tried`, from the same hand, against the `others` that are left. If so, the
 * search can skip it.
 */
export function hasEquivalent(tables: SearchTables, domino: DominoIndex, tried: DominoSet, others: DominoSet): boolean {
  for (let rest = tried; rest; ) {
    const other = highest(rest);
    rest ^= 1 << other;
    if ((tables.tellApart[powerRow(domino) + other]! & others) === 0) return true;
  }
  return false;
}

/** The dominoes that beat every one of `played`, which must not be empty, in a trick with this lead. */
export function beatersOfAll({ beaters }: SearchTables, lead: DominoIndex, played: DominoSet): DominoSet {
  const row = powerRow(lead);
  let over = played;
  for (let rest = played; rest; rest &= over) over = beaters[row + highest(rest)]!;
  return over;
}

/** What a hand may play to a lead of this suit. */
export const repliesTo = (suit: DominoSet, hand: DominoSet): DominoSet => hand & suit || hand;
