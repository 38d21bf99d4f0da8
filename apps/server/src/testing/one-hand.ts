import { guest, host, playUntil } from './rest-player.ts';

/** One hand, with no hints, so it is rated. These players bid only when they must. */
export const RATED = { maxMarks: 1, rules: { preset: 'tournament', allPass: 'forced' } };

/** North, east, south and west, under their own cookies. */
export async function tableOf(url, visitors, payload = RATED) {
  const seats = [await host(url, payload, visitors[0])];
  for (const [index, visitor] of visitors.slice(1).entries()) {
    seats.push(await guest(url, seats[0].code, ['East', 'South', 'West'][index], visitor));
  }
  return seats;
}

/** Resolves with whether north and south won. */
export async function playOut(seats) {
  const { team1, team2 } = (await playUntil(seats)).room.gameState.scores;
  return team1.marks > team2.marks;
}
