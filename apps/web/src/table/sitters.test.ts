import { expect, test } from 'vitest';
import { COMPASS, does, doing, subjectAt, VIEWER, whose } from './sitters.ts';

const players = { ...COMPASS, south: { name: 'Bob' }, west: { name: 'Ann' }, north: { name: 'You' } };

test.each([
  ['the viewer', 'south', ['You', 'Your bid', 'are bidding', 'hold']],
  ['another player', 'west', ['Ann', "Ann's bid", 'is bidding', 'holds']],
  ['another player who is named You', 'north', ['You', "You's bid", 'is bidding', 'holds']],
])('the words agree with %s', (_, seat, words) => {
  const subject = subjectAt(seat, { viewer: 'south' }, players);
  expect([subject.name, `${whose(subject)} bid`, doing(subject, 'bidding'), does(subject, 'hold')]).toEqual(words);
});

test("a puzzle's solver is still spoken to when all hands are open", () => {
  const subject = subjectAt('south', { viewer: 'open' }, { ...COMPASS, south: VIEWER });
  expect(whose(subject)).toBe('Your');
});
