import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  championsOf,
  lineupOf,
  matchesOnline,
  overdueMatches,
  playerRecordsOf,
  standingsOf,
  statusOf,
  teamById,
} from '../index.ts';
import { director } from '../testing/director.ts';

function league(size, rounds, more = {}, seed = 1) {
  const desk = director(size, { league: { rounds, firstDay: '2027-03-02' }, ...more }, seed);
  desk.do('advance');
  return desk;
}

const noonOn = (day) => Date.parse(`${day}T18:00:00Z`);
const matchOf = (desk, id) => desk.matches().find((match) => match.id === id);
const meetingsIn = (matches) => matches.filter(({ isBye }) => !isBye).map(({ teams }) => String(teams.toSorted()));
const isDistinct = (items) => new Set(items).size === items.length;
const playersOf = (desk, match, side) => teamById(desk.now, match.teams[side]).players;
const recordOf = (desk, name) => playerRecordsOf(desk.now).find((line) => line.name === name);

function play(desk, match, ...games) {
  for (const [index, marks] of games.entries()) desk.do('score', { match, game: index + 1, marks });
}

function checkNobodyHasTwoMatchesInARound(desk) {
  const places = desk.matches().flatMap(({ round, teams }) => teams.filter(Boolean).map((team) => `${round} ${team}`));
  expect(isDistinct(places)).toBe(true);
  expect(isDistinct(desk.inPlay().map(({ day, sitting }) => `${day} ${sitting.table}`))).toBe(true);
}

test('nine teams get nine weeks at the start, in which each meets every other and has one bye that counts for nothing', () => {
  const desk = league(9, 9);
  const byes = desk.matches().filter(({ isBye }) => isBye);
  expect(byes.map(({ day }) => day.slice(5)).join(' ')).toBe('03-02 03-09 03-16 03-23 03-30 04-06 04-13 04-20 04-27');
  expect(new Set(byes.map(({ teams }) => teams[0])).size).toBe(9);
  expect(new Set(meetingsIn(desk.matches())).size).toBe(36);
  expect(standingsOf(desk.now).map(({ wins, marksFor }) => wins + marksFor)).toEqual(Array(9).fill(0));
  expect(() => play(desk, byes[0].id, [7, 0])).toThrow('A bye has no score to enter.');
  expect(() => desk.do('advance')).toThrow('Every round is drawn already, and 36 matches have no result yet.');
});

test('with no first day it starts today, in its own time zone, and a long season plays the round robin again', () => {
  const desk = director(4, { league: { rounds: 6, everyDays: 14 } });
  desk.time = Date.parse('2027-03-03T02:00:00Z');
  desk.do('advance');
  expect(desk.now.days.slice(0, 2)).toEqual(['2027-03-02', '2027-03-16']);
  expect(meetingsIn(desk.matches()).slice(6)).toEqual(meetingsIn(desk.matches()).slice(0, 6));
});

test('scores come in any order, and the table is by matches, then games, then marks', () => {
  const leagues = fc.tuple(fc.integer({ min: 2, max: 10 }), fc.integer({ min: 1, max: 6 }), fc.constantFrom(1, 3));
  fc.assert(
    fc.property(leagues, fc.nat(), ([size, rounds, bestOf], seed) => {
      const desk = league(size, rounds, { bestOf }, seed);
      checkNobodyHasTwoMatchesInARound(desk);
      while (desk.inPlay().length > 0) {
        const { id, sitting } = desk.inPlay()[Math.floor(desk.random() * desk.inPlay().length)];
        desk.do('score', { match: id, game: sitting.games.length + 1, marks: desk.anyScore() });
      }
      expect(statusOf(desk.now)).toBe('over');
      const recounted = standingsOf(desk.now).map(({ team }) => {
        const own = desk.matches().filter(({ teams, isBye }) => !isBye && teams.includes(team));
        const played = own.map(({ teams, sitting }) =>
          sitting.games.map((marks) => (teams[0] === team ? marks : marks.toReversed())),
        );
        const won = (games) => games.filter(([ours, theirs]) => ours > theirs).length;
        return {
          wins: played.filter((games) => won(games) > bestOf / 2).length,
          gamesWon: won(played.flat()),
          marksFor: played.flat().reduce((sum, [ours]) => sum + ours, 0),
        };
      });
      expect(standingsOf(desk.now)).toMatchObject(recounted);
      const scores = recounted.map(({ wins, gamesWon, marksFor }) => 1e6 * wins + 1e3 * gamesWon + marksFor);
      expect(scores).toEqual(scores.toSorted((one, other) => other - one));
    }),
  );
});

test('a match or a round can be moved, and what is overdue goes by the days as they now are', () => {
  const desk = league(4, 3);
  const overdueAt = (time) => overdueMatches(desk.now, time).map(({ id }) => id);
  desk.do('move-match', { match: 'q1-1', day: '2027-03-16' });
  desk.do('move-round', { round: 1, day: '2027-03-04' });
  expect(desk.matches().map(({ day }) => day.slice(8))).toEqual(['16', '04', '09', '09', '16', '16']);
  checkNobodyHasTwoMatchesInARound(desk);
  // The day ends at midnight in Texas, which is six hours after it does in UTC.
  expect(overdueAt(Date.parse('2027-03-05T05:59:00Z'))).toEqual([]);
  expect(overdueAt(Date.parse('2027-03-05T06:00:00Z'))).toEqual(['q1-2']);
  play(desk, 'q1-2', [7, 1]);
  expect(overdueAt(noonOn('2027-03-10'))).toEqual(['q2-1', 'q2-2']);
  expect(() => desk.do('move-round', { round: 4, day: '2027-03-04' })).toThrow('not drawn a round 4');
});

test('a late team or a leaver changes only what is unplayed, and no two teams meet twice', () => {
  const events = fc.array(fc.constantFrom('joins', 'leaves'), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.integer({ min: 7, max: 14 }), events, fc.nat(), (size, comings, seed) => {
      const desk = league(size, 6, { bestOf: 3 }, seed);
      const begun = () => desk.matches().filter(({ sitting }) => (sitting?.beforeWalkover ?? sitting)?.games[0]);
      const factsOf = ({ id, teams, day, sitting }) => [id, teams, day, (sitting.beforeWalkover ?? sitting).games];
      for (const [week, coming] of comings.entries()) {
        desk.time = noonOn(desk.now.days[week]) + 86_400_000;
        for (const { id, round, sitting } of desk.inPlay()) {
          const isPlayed = desk.random() < (round <= week + 1 ? 0.8 : 0.05);
          if (isPlayed) desk.do('score', { match: id, game: sitting.games.length + 1, marks: desk.anyScore() });
        }
        const before = { begun: begun().map(factsOf), rounds: desk.now.rounds };
        if (coming === 'joins') desk.enter(`Late ${week}`, true);
        else desk.do('set-gone', { team: desk.now.teams[week].id, isGone: true });

        expect(begun().map(factsOf)).toEqual(before.begun);
        for (const [round, pairings] of before.rounds.entries()) {
          const changed = pairings.filter((pairing, index) => pairing !== desk.now.rounds[round][index]);
          expect(changed.length).toBeLessThanOrEqual(coming === 'joins' && round > week ? 1 : 0);
        }
        checkNobodyHasTwoMatchesInARound(desk);
        expect(isDistinct(meetingsIn(desk.matches()))).toBe(true);
      }
    }),
  );
});

test('a tenth team takes the byes to come, and a ninth takes a match a week once the director has agreed', () => {
  const ownOf = (desk) => desk.inPlay().filter(({ teams }) => teams.includes(desk.now.teams.at(-1).id));
  const nine = league(9, 9);
  nine.time = noonOn('2027-03-10');
  nine.enter('Late');
  expect(ownOf(nine).map(({ round }) => round)).toEqual([3, 4, 5, 6, 7, 8, 9]);
  expect(nine.inPlay()).toHaveLength(36 + 7);

  const eight = league(8, 4);
  expect(() => eight.enter('Late')).toThrow('is called off');
  eight.enter('Late', true);
  expect(ownOf(eight)).toHaveLength(4);
  expect(new Set(eight.matches().flatMap(({ isBye, teams }) => (isBye ? teams[0] : []))).size).toBe(4);
});

test('a team that leaves forfeits each game that is left, and gets its matches back if it returns', () => {
  const desk = league(4, 3, { bestOf: 3 });
  const [team] = matchOf(desk, 'q1-1').teams;
  play(desk, 'q1-1', [7, 5]);
  desk.do('set-gone', { team, isGone: true });
  expect(matchOf(desk, 'q1-1')).toMatchObject({ winner: 1, marks: [7, 19] });
  expect(standingsOf(desk.now).at(-1)).toMatchObject({ team, losses: 3, gamesWon: 1, gamesLost: 6 });
  desk.do('set-gone', { team, isGone: false });
  expect(desk.inPlay()).toHaveLength(6);
  expect(matchOf(desk, 'q1-1').sitting.games).toEqual([[7, 5]]);
});

test('a substitute plays one match, and each record has only what its player played', () => {
  const desk = league(2, 3);
  const [first, second, third] = desk.matches();
  const [team] = first.teams;
  const [ann, bob] = playersOf(desk, first, 0);
  const name = (match, who) => desk.do('name-substitute', { match: match.id, team, place: 0, name: who });
  expect(() => name(first, playersOf(desk, first, 1)[0].name)).toThrow('is in that match already');
  name(first, 'Sam');
  const [sam] = lineupOf(desk.now, first, 0);
  expect(lineupOf(desk.now, second, 0)).toEqual([ann, bob]);
  expect(() => desk.do('claim-score', { match: second.id, player: sam.id, marks: [7, 0] })).toThrow(
    'not in that match',
  );
  desk.do('claim-score', { match: first.id, player: sam.id, marks: [7, 1] });
  play(desk, first.id, [7, 1]);
  play(desk, second.id, [2, 7]);
  desk.do('substitute', { player: ann.id, name: 'Zoe' });
  play(desk, third.id, [7, 3]);

  expect(['Sam', ann.name, 'Zoe', bob.name].map((each) => recordOf(desk, each))).toMatchObject([
    { team, isSubstitute: true, wins: 1, losses: 0, marksFor: 7, marksAgainst: 1 },
    { team, isSubstitute: false, wins: 0, losses: 1, marksFor: 2, marksAgainst: 7 },
    { team, isSubstitute: false, wins: 1, losses: 0, marksFor: 7, marksAgainst: 3 },
    { team, isSubstitute: false, wins: 2, losses: 1, marksFor: 16, marksAgainst: 11 },
  ]);
});

test('a team enters all three games, and the other confirms them in turn whenever it looks', () => {
  const desk = league(2, 1, { bestOf: 3 });
  const [ours, theirs] = [0, 1].map((side) => playersOf(desk, desk.matches()[0], side)[0].id);
  const games = [
    [7, 3],
    [5, 7],
    [8, 6],
  ];
  const claim = (player, index) =>
    desk.do('claim-score', { match: 'q1-1', player, game: index + 1, marks: games[index] });
  for (const index of games.keys()) claim(ours, index);
  expect(() => claim(theirs, 1)).toThrow('Game 2 of that match is not being played.');
  expect(() => play(desk, 'q1-1', [0, 7])).toThrow('loses what its players entered (7–3, 5–7, 8–6)');
  for (const index of games.keys()) claim(theirs, index);
  expect(desk.matches()[0]).toMatchObject({ winner: 0, sitting: { games, claims: [] } });
});

test("a table is online when its players ask, and in an online league for each team's next match", () => {
  const idsOnline = (desk) => matchesOnline(desk.now).map(({ id }) => id);
  const hall = league(4, 3);
  expect(idsOnline(hall)).toEqual([]);
  hall.do('play-online', { match: 'q3-1' });
  expect(idsOnline(hall)).toEqual(['q3-1']);

  const online = league(4, 3, { venue: 'online' });
  expect(idsOnline(online)).toEqual(['q1-1', 'q1-2']);
  for (const id of idsOnline(online)) play(online, id, [7, 0]);
  expect(idsOnline(online)).toEqual(['q2-1', 'q2-2']);
});

test('the best teams play off once every result is in', () => {
  const desk = league(5, 5, { bracket: { size: 2, lives: 1 } });
  desk.scoreAll(desk.anyScore);
  const best = standingsOf(desk.now).slice(0, 2);
  desk.do('advance');
  expect(desk.inPlay()).toMatchObject([{ stage: 'bracket', teams: best.map(({ team }) => team) }]);
  desk.scoreAll(() => [1, 7]);
  expect(championsOf(desk.now)).toEqual([best[1].team]);
});

test('the schedule is fixed at the start, and a league has no time to call', () => {
  const desk = league(4, 3);
  const format = { venue: 'hall', league: { rounds: 4, firstDay: '2027-03-02' } };
  expect(() => desk.do('set-format', { name: 'Test', format })).toThrow('the number of rounds is fixed');
  expect(() => desk.do('call-time')).toThrow('no time limit');
  expect(() => director(0, { league: { rounds: 2 }, mixer: { rounds: 2 } })).toThrow('Choose only one');
});
