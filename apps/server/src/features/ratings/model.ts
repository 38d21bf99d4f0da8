// How one match moves its players' ratings.

import { SEATS, type Seat, seatAfter, type Team, teamOf } from '@42/engine';
import type { Difficulty } from '@42/room';
import { rate } from 'openskill';
import { BOT_RATINGS, type Rating } from '../../core/ratings/scale.ts';

export type RatedSeat = Rating & { readonly isBot?: true };

export const botAt = (level: Difficulty): RatedSeat => ({ mu: BOT_RATINGS[level], sigma: 0, isBot: true });

export const isProvisional = ({ sigma }: Rating): boolean => sigma > 150;

/**
 * How much luck there is in a match. With this value, a pair that averages 400 more than another wins ten matches in
 * eleven, as in chess.
 */
const BETA = 245;
/** How far a player's strength may drift in one match. */
const TAU = 6;
/** Playing with bots, guests and provisional accounts can raise a rating to at most this much above theirs. */
export const MAX_LIFT = 300;

const meanOf = (seats: readonly RatedSeat[]) => seats.reduce((sum, { mu }) => sum + mu, 0) / seats.length;

const isUnproven = (seat: RatedSeat) => !seat.isBot && isProvisional(seat);

/**
 * The most that this table can lift a seat to. Anyone can open a window as a guest or make a new account. As an opponent
 * it can throw the match, and as a partner it can show its hand, or walk out of a match that is going badly.
 */
function ceilingFor(table: Readonly<Record<Seat, RatedSeat>>, seat: Seat): number {
  const opponents = [table[seatAfter(seat)], table[seatAfter(seat, 3)]];
  const partner = table[seatAfter(seat, 2)];
  const areEasilyFound = opponents.every((each) => each.isBot || isUnproven(each));
  const limits = [areEasilyFound ? opponents : [], opponents.filter(isUnproven), [partner].filter(isUnproven)];
  return Math.min(...limits.filter((seats) => seats.length > 0).map(meanOf)) + MAX_LIFT;
}

/** `length` is 1 for a match to seven marks. A shorter one is more luck, and moves the ratings less. */
export function afterMatch(table: Readonly<Record<Seat, RatedSeat>>, winner: Team, length = 1): Record<Seat, Rating> {
  const teams = [true, false].map((isWinning) => SEATS.filter((seat) => (teamOf(seat) === winner) === isWinning));
  // The library's own gamma slows the narrowing of sigma, for the sake of games with many teams.
  const options = { beta: BETA / Math.sqrt(length), tau: TAU * Math.sqrt(length), gamma: () => 1 };
  const rated = rate(
    teams.map((seats) => seats.map((seat) => table[seat])),
    options,
  ).flat();

  function after(seat: Seat, index: number): [Seat, Rating] {
    const before = table[seat];
    const { mu, sigma } = rated[index] ?? before;
    const ceiling = ceilingFor(table, seat);
    // Above the ceiling a win cannot raise the rating, so a loss does not lower it either.
    return [seat, before.mu > ceiling ? before : { mu: Math.min(mu, ceiling), sigma }];
  }
  return Object.fromEntries(teams.flat().map(after)) as Record<Seat, Rating>;
}
