import { seededRandom } from '@42/engine';
import {
  applyChange,
  formatOf,
  matchesInPlay,
  matchesOf,
  newTournament,
  statusOf,
  teamById,
  withSitting,
} from '../index.ts';
import { settle } from '../settle.ts';

/** A tournament of teams called T1, T2 and so on, or in a mixer of players, and somebody to run it. */
export function director(size, format, seed = 1) {
  const random = seededRandom(seed);
  const entryOf = (name) => (format.mixer ? { players: [name] } : { name, players: [`${name}a`, `${name}b`] });
  const desk = {
    random,
    time: 0,
    now: newTournament('Test', formatOf({ venue: 'hall', ...format })),
    do(type, fields = {}, mayUndo = false, context = {}) {
      desk.now = applyChange(desk.now, { type, ...fields }, { now: desk.time, random, mayUndo, ...context });
    },
    enter: (name, mayUndo = false) => desk.do('enter', { entries: [entryOf(name)] }, mayUndo),
    matches: (stage) => matchesOf(desk.now).filter((match) => !stage || match.stage === stage),
    inPlay: () => matchesInPlay(desk.now),
    nameOf: (id) => teamById(desk.now, id)?.name,
    /** One game of each match in play, all at once, which is much quicker in a large tournament. */
    scoreAll(pick = () => [7, 3]) {
      const scored = desk
        .inPlay()
        .reduce(
          (now, match) => withSitting(now, match.id, { games: [...match.sitting.games, pick(match)], claims: [] }),
          desk.now,
        );
      desk.now = settle(desk.now, scored, 0);
    },
    anyScore() {
      const marks = [7 + Math.floor(random() * 2), Math.floor(random() * 7)];
      return random() < 0.5 ? marks : marks.reverse();
    },
    finish(pick = desk.anyScore, between = () => {}) {
      for (let steps = 0; statusOf(desk.now) !== 'over'; steps++) {
        if (steps > 200) throw new Error('It does not end');
        if (desk.inPlay().length > 0) desk.scoreAll(pick);
        else desk.do('advance');
        between();
      }
    },
  };
  const entries = Array.from({ length: size }, (_, n) => entryOf(`T${n + 1}`));
  desk.do('enter', { entries });
  return desk;
}
