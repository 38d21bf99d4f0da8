import { expect, test } from 'vitest';
import { formatOf, standingsOf, statusOf, teamById, withoutOpenDeals } from './index.ts';
import { director } from './testing/director.ts';

const KNOCKOUT = { bracket: { lives: 1 } };

function started(size, format, seed) {
  const desk = director(size, format, seed);
  desk.do('advance');
  return desk;
}

const refusal = (code, words = '') => expect.objectContaining({ code, message: expect.stringContaining(words) });

test.each([
  [[7, 7], 'has a winner'],
  [[8, 7], 'ends when one team reaches 7'],
  [[5, 3], 'unless time is called'],
  [[70, 3], 'cannot reach 70'],
  [[7, -1], 'whole numbers'],
])('%j is no score', (marks, reason) => {
  const desk = started(2, KNOCKOUT);
  expect(() => desk.do('score', { match: 'b1', marks })).toThrow(refusal('impossible-score', reason));
});

test('once time is called a game may end short', () => {
  const desk = started(2, KNOCKOUT);
  desk.do('call-time');
  desk.do('score', { match: 'b1', marks: [3, 5] });
  expect(desk.matches()[0].winner).toBe(1);
});

test('a draw made twice names the tables that are out', () => {
  const desk = started(4, { qualifying: { rounds: 2 } });
  expect(() => desk.do('advance')).toThrow(refusal('results-awaited', 'tables 1, 2'));
});

test('the final is played again only if the unbeaten team loses it', () => {
  for (const [inFinal, finals] of [
    [[7, 0], 1],
    [[0, 7], 2],
  ]) {
    const desk = director(4, { bracket: { lives: 2 } });
    desk.finish(({ half }) => (half === 'final' ? inFinal : [7, 3]));
    expect(desk.matches().filter(({ half }) => half === 'final')).toHaveLength(finals);
  }
});

test("a group's winner first meets another group's second", () => {
  for (let seed = 0; seed < 40; seed++) {
    const desk = director(16, { qualifying: { rounds: 3, groupSize: 4 }, bracket: { size: 8, lives: 1 } }, seed);
    for (let round = 0; round < 3; round++) {
      desk.do('advance');
      desk.scoreAll(desk.anyScore);
    }
    const order = standingsOf(desk.now).map(({ team }) => teamById(desk.now, team));
    const placeOf = (team) => order.filter(({ group }) => group === team.group).indexOf(team) + 1;
    desk.do('advance');
    for (const { teams } of desk.inPlay()) {
      const [high, low] = teams.map((id) => teamById(desk.now, id));
      expect([placeOf(high), placeOf(low), high.group === low.group]).toEqual([1, 2, false]);
    }
  }
});

test('the ranking goes in its chosen order, and marks past seven count unless they are capped', () => {
  const firstUnder = (format) => {
    const desk = started(4, { qualifying: { rounds: 1 }, ...format });
    desk.scoreAll(({ id }) => (id === 'q1-1' ? [9, 6] : [7, 0]));
    return standingsOf(desk.now)[0];
  };
  expect(firstUnder({})).toMatchObject({ marksFor: 9 });
  expect(firstUnder({ capsMarks: true })).toMatchObject({ marksFor: 7, marksAgainst: 0 });
  expect(firstUnder({ ranking: ['margin'] })).toMatchObject({ marksAgainst: 0 });
});

test('a correction says what it will undo, and keeps what it does not touch', () => {
  const desk = director(8, KNOCKOUT);
  desk.finish(() => [7, 3]);
  const before = desk.now;
  const [first, , , , semi] = desk.matches();
  const flip = { match: first.id, marks: [3, 7] };
  const [one, other] = semi.teams.map(desk.nameOf);
  expect(() => desk.do('score', flip)).toThrow(
    refusal('would-undo', `becomes 3–7. ${one} v ${other} (7–3) is taken back.`),
  );
  expect(desk.now).toBe(before);
  desk.do('score', flip, true);
  expect(
    desk
      .matches()
      .map(({ state }) => state)
      .join(),
  ).toBe('over,over,over,over,playing,over,later');
  // Reversing a correction does not bring back a score that the correction removed.
  desk.do('score', { ...flip, marks: [7, 3] }, true);
  expect(desk.matches()[4].marks).toBeNull();
});

test('a score stands when both teams have entered it, and two that differ are both kept', () => {
  const desk = started(4, KNOCKOUT);
  const [[us, them], [strangers]] = desk.inPlay().map(({ teams }) => teams.map((id) => teamById(desk.now, id).players));
  const claim = ({ id }, marks) => desk.do('claim-score', { player: id, match: 'b1', marks });
  claim(us[0], [7, 4]);
  claim(us[1], [7, 4]);
  claim(them[0], [7, 5]);
  expect(desk.matches()[0]).toMatchObject({
    state: 'playing',
    sitting: { claims: [{ marks: [7, 4] }, { marks: [7, 5] }] },
  });
  expect(() => claim(strangers[0], [7, 4])).toThrow('Your team is not in that match.');
  claim(us[0], [7, 5]);
  expect(desk.matches()[0]).toMatchObject({ state: 'over', marks: [7, 5] });
  expect(() => claim(us[0], [7, 4])).toThrow('Only the director can correct it.');
});

test('a best of three ends at two wins, and a correction drops a game that was not needed', () => {
  const desk = started(2, { ...KNOCKOUT, bestOf: 3 });
  const score = (game, marks) => desk.do('score', { match: 'b1', game, marks }, true);
  expect(() => score(undefined, [7, 1])).toThrow('say which game');
  expect(() => score(2, [7, 1])).toThrow('Game 2 of that match is not being played.');
  score(1, [7, 6]);
  score(2, [0, 7]);
  expect(statusOf(desk.now)).toBe('playing');
  score(3, [7, 6]);
  expect(desk.matches()[0]).toMatchObject({ winner: 0, marks: [14, 19] });
  score(1, [6, 7]);
  expect(desk.matches()[0]).toMatchObject({ winner: 1, marks: [6, 14] });
});

test('a late team plays the team with the bye, and one that goes home forfeits and is drawn no more', () => {
  const desk = started(5, { qualifying: { rounds: 3 } });
  expect(desk.matches().at(-1)).toMatchObject({ isBye: true, marks: [7, 4] });
  desk.enter('Late');
  expect(desk.inPlay().map(({ sitting }) => sitting.table)).toEqual([1, 2, 3]);
  const [gone] = desk.matches()[0].teams;
  desk.do('set-gone', { team: gone, isGone: true });
  expect(desk.matches()[0].marks).toEqual([0, 7]);
  desk.finish();
  expect(desk.matches().filter(({ teams }) => teams.includes(gone))).toHaveLength(1);
});

test('entering twice enters once, and singles are drawn into teams at the start', () => {
  const desk = director(1, KNOCKOUT);
  desk.do('enter', {
    entries: [{ name: 't1', players: ['T1b', 'T1a'] }, ...['A', 'B', 'b', 'C'].map((name) => ({ players: [name] }))],
  });
  expect(() => desk.do('enter', { entries: [{ name: 'T1', players: ['X', 'Y'] }] })).toThrow(refusal('name-taken'));
  desk.do('advance');
  expect([desk.now.teams.length, desk.now.singles.length]).toEqual([2, 1]);
});

test('a round can be cut while play goes on, but the game stays as it began', () => {
  const desk = started(6, { qualifying: { rounds: 5 } });
  const changeFormat = (format) => desk.do('set-format', { name: 'Test', format: { venue: 'hall', ...format } });
  expect(() => changeFormat({ qualifying: { rounds: 5 }, marksToWin: 5 })).toThrow(refusal('already-started'));
  changeFormat({ qualifying: { rounds: 1 }, bracket: { size: 2, lives: 1 } });
  desk.finish();
  expect(desk.matches()).toHaveLength(4);
  expect(() => formatOf({ venue: 'hall' })).toThrow('needs qualifying rounds, a bracket, or both');
});

test('duplicate scores a pair against those who held its hands, on the deals that every table has played', () => {
  const desk = started(3, { venue: 'online', duplicate: { deals: 2 } });
  const play = (deal, tables) => {
    for (const [table, marks] of Object.entries(tables)) desk.do('score-deal', { table, deal, marks });
  };
  const percents = () =>
    desk
      .matches()
      .flatMap(({ teams }) => teams.map((id) => standingsOf(desk.now).find(({ team }) => team === id)?.percent));
  play(0, { 'q1-1': [1, 0], challenging: [0, 1], medium: [1, 0] });
  play(1, { 'q1-1': [0, 1], challenging: [0, 1], medium: [0, 1] });
  expect(withoutOpenDeals(desk.now).dealScores).toEqual([]);
  expect(percents()).toEqual([0, 0, 0, undefined]);
  play(0, { 'q1-2': [0, 1] });
  play(0, { 'q1-2': [1, 0] });
  expect(withoutOpenDeals(desk.now).dealScores).toHaveLength(4);
  expect(percents()).toEqual([83.3, 16.7, 16.7, undefined]);
  play(1, { 'q1-2': [2, 0] });
  expect([statusOf(desk.now), statusOf(withoutOpenDeals(desk.now))]).toEqual(['over', 'over']);
  expect(percents()).toEqual([58.3, 41.7, 58.3, undefined]);
});
