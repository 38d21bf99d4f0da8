// The processor time that it takes to draw a round of a mixer. The draw looks ahead to the last round, so the first
// round of a long evening costs the most.
import { seededRandom } from '@42/engine';
import { applyChange, type Change, formatOf, matchesInPlay, newTournament } from '@42/tournament';
import { timed } from './cpu-time.ts';
import { percentile } from './support/percentile.ts';

const TARGET = 200;

const EVENINGS = [
  { players: 120, rounds: 8 },
  { players: 120, rounds: 40 },
  { players: 119, rounds: 40 },
  { players: 300, rounds: 40 },
  // With as many rounds as there are partners, the search for a plan with no repeat is at its longest.
  { players: 40, rounds: 39 },
];

/** The milliseconds of each round's draw. */
function drawTimes({ players, rounds }: (typeof EVENINGS)[number]): number[] {
  const context = { now: 0, random: seededRandom(1) };
  let tournament = newTournament('Club Night', formatOf({ venue: 'hall', mixer: { rounds } }));
  const make = (change: Change) => {
    tournament = applyChange(tournament, change, context);
  };
  make({ type: 'enter', entries: Array.from({ length: players }, (_, index) => ({ players: [`Player ${index}`] })) });
  return Array.from({ length: rounds }, () => {
    const { milliseconds } = timed(() => make({ type: 'advance' }));
    for (const { id } of matchesInPlay(tournament)) make({ type: 'score', match: id, marks: [7, 4] });
    return milliseconds;
  });
}

export function run(): void {
  for (const evening of EVENINGS) {
    const times = drawTimes(evening);
    const figures = `median ${percentile(times, 0.5).toFixed(0)} ms of CPU, at worst ${Math.max(...times).toFixed(0)} ms`;
    const target = evening.players === 120 ? ` (target ${TARGET} ms)` : '';
    console.log(`  A draw for ${evening.players} players, over ${evening.rounds} rounds: ${figures}${target}`);
  }
}
