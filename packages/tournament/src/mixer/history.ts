// What the draw remembers of a mixer's earlier rounds. It knows a player by their index among those who are here.
import { BOT, partsOfSide, teamsOnSide } from '../sides.ts';
import type { Pairing } from '../tournament.ts';

export interface Seating {
  /** Four players for each table, of whom the first two are partners, and so are the last two. */
  readonly seats: readonly number[];
  readonly sitOuts: readonly number[];
}

/** A count for every two players. */
export class PairCounts {
  readonly #size: number;
  readonly #counts: Uint8Array;

  constructor(size: number, counts = new Uint8Array(size * size)) {
    this.#size = size;
    this.#counts = counts;
  }

  of(one: number, other: number): number {
    return this.#counts[one * this.#size + other] ?? 0;
  }

  add(one: number, other: number): void {
    const count = this.of(one, other) + 1;
    this.#counts[one * this.#size + other] = count;
    this.#counts[other * this.#size + one] = count;
  }

  copy(): PairCounts {
    return new PairCounts(this.#size, this.#counts.slice());
  }
}

export interface History {
  /** The players' indexes, from 0. */
  readonly players: readonly number[];
  readonly rounds: number;
  readonly partnered: PairCounts;
  readonly opposed: PairCounts;
  /** For each player, how many turns they have had at sitting out, and how many games they have had. */
  readonly satOut: readonly number[];
  readonly played: readonly number[];
}

const hasBot = (pairing: Pairing) => pairing.flatMap(partsOfSide).includes(BOT);

/**
 * Each player's turns at sitting out, or at the bots' table. Whoever comes late or comes back starts level with those
 * who have had the fewest, so that they do not spend their evening catching up.
 */
function turnsOut(here: readonly string[], rounds: readonly (readonly Pairing[])[]): number[] {
  const turns = new Map<string, number>();
  let earlier = new Set<string>();
  function welcome(present: readonly string[]): void {
    const stayers = present.filter((player) => earlier.has(player));
    const fewest = stayers.length > 0 ? Math.min(...stayers.map((player) => turns.get(player) ?? 0)) : 0;
    for (const player of present) turns.set(player, Math.max(fewest, turns.get(player) ?? 0));
    earlier = new Set(present);
  }
  for (const pairings of rounds) {
    welcome(pairings.flat().flatMap(teamsOnSide));
    const out = pairings.filter((pairing) => !pairing[1] || hasBot(pairing));
    for (const player of out.flat().flatMap(teamsOnSide)) turns.set(player, (turns.get(player) ?? 0) + 1);
  }
  welcome(here);
  return here.map((player) => turns.get(player) ?? 0);
}

export function mixerHistoryOf(here: readonly string[], rounds: readonly (readonly Pairing[])[]): History {
  const indexes = new Map(here.map((id, index) => [id, index]));
  const partnered = new PairCounts(here.length);
  const opposed = new PairCounts(here.length);
  const played = here.map(() => 0);
  for (const pairing of rounds.flat().filter(([, other]) => other)) {
    const [ours = [], theirs = []] = pairing.map((side) => teamsOnSide(side).flatMap((id) => indexes.get(id) ?? []));
    for (const [one, other] of [ours, theirs]) if (one !== undefined && other !== undefined) partnered.add(one, other);
    for (const one of ours) for (const other of theirs) opposed.add(one, other);
    for (const player of [...ours, ...theirs]) played[player] = (played[player] ?? 0) + 1;
  }
  const players = [...indexes.values()];
  return { players, rounds: rounds.length, partnered, opposed, satOut: turnsOut(here, rounds), played };
}

/** The history after one more round, as far as the drawing of partners needs it. Its opponents are not brought up to date. */
export function afterSeating(history: History, { seats, sitOuts }: Seating): History {
  const partnered = history.partnered.copy();
  for (let seat = 0; seat < seats.length; seat += 2) partnered.add(seats[seat] as number, seats[seat + 1] as number);
  return {
    ...history,
    rounds: history.rounds + 1,
    partnered,
    satOut: history.satOut.map((turns, player) => turns + Number(sitOuts.includes(player))),
    played: history.played.map((games, player) => games + Number(!sitOuts.includes(player))),
  };
}
