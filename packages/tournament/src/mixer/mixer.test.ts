import fc from 'fast-check';
import { expect, test } from 'vitest';
import { championsOf, partsOfSide, playerRecordsOf, standingsOf, statusOf, unseatedPlayers } from '../index.ts';
import { director } from '../testing/director.ts';

const mixer = (size, rounds, seed) => director(size, { mixer: { rounds } }, seed);

const sidesOf = ({ teams }) => teams.map(partsOfSide);
const seatedIn = (matches) => matches.flatMap(sidesOf).flat();
const keyOf = (one, other) => String([one, other].sort());
const partnersIn = (matches) => matches.flatMap(sidesOf).map((pair) => keyOf(...pair));
const opponentsIn = (matches) =>
  matches.map(sidesOf).flatMap(([ours, theirs]) => ours.flatMap((one) => theirs.map((other) => keyOf(one, other))));
const timesOfEach = (items) => [
  ...items.reduce((counts, item) => counts.set(item, (counts.get(item) ?? 0) + 1), new Map()).values(),
];
const hereAt = (desk) => desk.now.teams.flatMap(({ id, isGone }) => (isGone ? [] : id));
const spreadOf = (numbers) => Math.max(...numbers) - Math.min(...numbers);
const sitOutsOf = (desk, player) => desk.now.rounds.flat().filter(([one, other]) => one === player && !other).length;

function checkRoundSeatsThoseHere(desk) {
  const here = hereAt(desk);
  const out = unseatedPlayers(desk.now).map(({ id }) => id);
  expect([...seatedIn(desk.inPlay()), ...out].sort()).toEqual(here.toSorted());
  expect(out).toHaveLength(here.length % 4);
  expect(desk.inPlay().map(({ sitting }) => sitting.table)).toEqual(desk.inPlay().map((_, index) => index + 1));
}

function checkStandingsRecount(desk) {
  const counted = new Map(desk.now.teams.map(({ id }) => [id, { wins: 0, losses: 0, marksFor: 0, marksAgainst: 0 }]));
  for (const match of desk.matches().filter(({ marks }) => marks)) {
    for (const [side, pair] of sidesOf(match).entries()) {
      for (const line of pair.map((id) => counted.get(id))) {
        line[match.marks[side] > match.marks[1 - side] ? 'wins' : 'losses']++;
        line.marksFor += match.marks[side];
        line.marksAgainst += match.marks[1 - side];
      }
    }
  }
  const standings = standingsOf(desk.now);
  expect(standings).toHaveLength(counted.size);
  expect(standings).toMatchObject(standings.map(({ team }) => counted.get(team)));
  const scores = standings.map(({ wins, losses, marksFor }) =>
    wins + losses === 0 ? -1 : (1e6 * wins + marksFor) / (wins + losses),
  );
  expect(scores).toEqual(scores.toSorted((one, other) => other - one));
}

function checkEvening(size, rounds, seed) {
  const desk = mixer(size, rounds, seed);
  for (let round = 0; round < rounds; round++) {
    desk.do('advance');
    checkRoundSeatsThoseHere(desk);
    expect(spreadOf(hereAt(desk).map((player) => sitOutsOf(desk, player)))).toBeLessThanOrEqual(1);
    desk.scoreAll(desk.anyScore);
  }
  expect(statusOf(desk.now)).toBe('over');
  expect(Math.max(...timesOfEach(partnersIn(desk.matches())))).toBe(1);
  checkStandingsRecount(desk);
  return desk;
}

const sizes = fc.oneof(
  { weight: 5, arbitrary: fc.integer({ min: 4, max: 20 }) },
  { weight: 1, arbitrary: fc.integer({ min: 21, max: 120 }) },
);

test('with 4 to 120 players nobody has a partner twice, sitting out is shared, and the standings recount', () => {
  fc.assert(
    fc.property(sizes, fc.integer({ min: 1, max: 10 }), fc.nat(), (size, rounds, seed) => {
      checkEvening(size, Math.min(rounds, size - 1), seed);
    }),
  );
});

test.each([6, 7, 10, 11, 14, 15, 24, 25])(
  'so it is for %i players over as many rounds as they have partners',
  (size) => {
    checkEvening(size, size % 2 ? size : size - 1, size);
  },
);

test('120 players meet no opponent twice in eight rounds', () => {
  expect(Math.max(...timesOfEach(opponentsIn(checkEvening(120, 8, 1).matches())))).toBe(1);
});

test.each([4, 5, 8, 9, 12, 13, 16, 17, 20, 21])(
  'in a full schedule for %i, everyone partners everyone once and opposes them twice',
  (size) => {
    const matches = checkEvening(size, size % 2 ? size : size - 1, size).matches();
    const pairs = (size * (size - 1)) / 2;
    expect(timesOfEach(partnersIn(matches))).toEqual(Array(pairs).fill(1));
    expect(timesOfEach(opponentsIn(matches))).toEqual(Array(pairs).fill(2));
  },
);

/** The fewest partners again with which these players can be paired, found by trying every way. */
function fewestRepeats([first, ...rest], earlier) {
  if (!first) return 0;
  const without = (other) => rest.filter((each) => each !== other);
  return Math.min(...rest.map((other) => earlier.has(keyOf(first, other)) + fewestRepeats(without(other), earlier)));
}

test('as people come late, go home and come back, a partner is repeated only when no draw could avoid it', () => {
  const comings = fc.array(fc.constantFrom('late', 'leaves', 'back', 'none'), { minLength: 3, maxLength: 9 });
  fc.assert(
    fc.property(fc.integer({ min: 4, max: 9 }), comings, fc.nat(), (size, events, seed) => {
      const desk = mixer(size, events.length, seed);
      const stayers = new Set(hereAt(desk));
      for (const [round, event] of events.entries()) {
        const here = hereAt(desk);
        const leaver = here[Math.floor(desk.random() * here.length)];
        const away = desk.now.teams.find(({ isGone }) => isGone);
        if (event === 'late' && here.length < 11) desk.enter(`Late ${round}`);
        if (event === 'back' && away && here.length < 11) desk.do('set-gone', { team: away.id, isGone: false });
        if (event === 'leaves' && here.length > 4) {
          desk.do('set-gone', { team: leaver, isGone: true });
          stayers.delete(leaver);
        }
        const earlier = new Set(partnersIn(desk.matches()));
        desk.do('advance');
        checkRoundSeatsThoseHere(desk);
        const repeats = partnersIn(desk.inPlay()).filter((pair) => earlier.has(pair));
        expect(repeats).toHaveLength(fewestRepeats(seatedIn(desk.inPlay()), earlier));
        expect(spreadOf([...stayers].map((player) => sitOutsOf(desk, player)))).toBeLessThanOrEqual(1);
        desk.scoreAll(desk.anyScore);
      }
      checkStandingsRecount(desk);
    }),
  );
});

test('a latecomer leaves the round in play alone, and has a game in the next', () => {
  const desk = mixer(13, 4);
  desk.do('advance');
  const tables = desk.now.rounds;
  desk.enter('Late');
  expect(desk.now.rounds).toEqual(tables);
  desk.scoreAll();
  desk.do('advance');
  expect(seatedIn(desk.inPlay())).toContain(desk.now.teams.at(-1).id);
});

test('a table that somebody has left can be scored, filled by whoever sits out, or called off', () => {
  const desk = mixer(13, 1);
  desk.do('advance');
  const [sitter] = unseatedPlayers(desk.now);
  const leavers = desk.inPlay().map((match) => seatedIn([match])[0]);
  for (const team of leavers) desk.do('set-gone', { team, isGone: true });
  expect(desk.inPlay()).toHaveLength(3);

  desk.do('score', { match: 'q1-1', marks: [7, 2] });
  const seen = desk.matches()[1].teams;
  desk.do('fill-seats', { match: 'q1-2' });
  expect(desk.matches()[1]).toMatchObject({ sitting: { table: 2 } });
  expect(seatedIn([desk.matches()[1]])[0]).toBe(sitter.id);
  expect(() => desk.do('score', { match: 'q1-2', teams: seen, marks: [7, 0] })).toThrow('other teams now');
  expect(() => desk.do('fill-seats', { match: 'q1-3' })).toThrow('Too few players are free');
  expect(() => desk.do('call-off', { match: 'q1-1' })).toThrow('entered as 7–2, has no score');
  desk.do('call-off', { match: 'q1-3' });
  desk.do('score', { match: 'q1-2', marks: [7, 2] });

  const gamesOf = (id) =>
    playerRecordsOf(desk.now).flatMap((line) => (line.team === id ? line.wins + line.losses : []));
  expect([...leavers, sitter.id].flatMap(gamesOf)).toEqual([1, 0, 0, 1]);
  expect(championsOf(desk.now)).toHaveLength(4);
});

test("a player's score is confirmed by an opponent, and not by their partner", () => {
  const desk = mixer(4, 1);
  desk.do('advance');
  const [ann, partner, opponent] = seatedIn(desk.inPlay()).map(
    (id) => desk.now.teams.find((team) => team.id === id).players[0].id,
  );
  for (const player of [ann, partner]) desk.do('claim-score', { match: 'q1-1', player, marks: [7, 3] });
  expect(desk.inPlay()).toHaveLength(1);
  desk.do('claim-score', { match: 'q1-1', player: opponent, marks: [7, 3] });
  expect(desk.matches()[0].marks).toEqual([7, 3]);
});

test.each([1, 5, 6, 7])('online, bots fill a table for those of %i who would sit out, in turns', (size) => {
  const desk = director(size, { venue: 'online', mixer: { rounds: size, botsFill: true } });
  desk.finish();
  expect(standingsOf(desk.now).map(({ wins, losses }) => wins + losses)).toEqual(Array(size).fill(size));
  const withBots = desk.matches().filter((match) => seatedIn([match]).includes('bot'));
  expect(timesOfEach(seatedIn(withBots).filter((id) => id !== 'bot'))).toEqual(Array(size).fill(size % 4));
});

test('what does not suit a mixer is refused', () => {
  const desk = mixer(3, 2);
  expect(() => desk.do('advance')).toThrow('A round takes at least four players who are here.');
  expect(() => desk.do('enter', { entries: [{ players: ['Ann', 'Bo'] }] })).toThrow('enter Ann and Bo one at a time');
  const format = { venue: 'hall', qualifying: { rounds: 2 } };
  expect(() => desk.do('set-format', { name: 'Test', format })).toThrow('remove the entries first');
  expect(() => director(0, { mixer: { rounds: 2 }, bracket: { lives: 1 } })).toThrow('no bracket');
  expect(() => director(0, { mixer: { rounds: 2, botsFill: true } })).toThrow('only online');
});
