import { expect, test } from 'vitest';
import { DEAL, record } from '../../testing/random-play.ts';
import { explainMove } from '../index.ts';
import { dealToEast, moverOf } from '../testing/positions.ts';

const PLAYING = [DEAL, 'bids E pass pass pass 34', 'declare sixes'];

function explain(lines, ...choices) {
  const view = moverOf(record(...lines));
  const moves = choices.map((choice) =>
    view.legal.find((move) => (move.domino ?? move.declaration ?? move.amount ?? move.type) === choice),
  );
  return explainMove(view, ...moves);
}

test.each([
  [[], '6-6', '5-5', /^Pull trumps first\. .* Chance to make it: \d+% with the 6-6, \d+% with the 5-5\.$/],
  [['trick 66 63 62 60', 'trick 55'], '5-4', '5-0', /5-0 (gives|hands) the opponents .*5 count.* Chance to set them: /],
])('after %j, the %s is explained against the %s', (tricks, better, worse, reason) => {
  expect(explain([...PLAYING, ...tricks], better, worse)).toMatch(reason);
});

test('in a hand that is decided, a domino that gives count away is not said to do as well as any', () => {
  const deal = 'deal N 66 61 55 52 42 33 21 / E 65 64 54 53 43 11 10 / S 51 50 40 31 30 22 20 / W 63 62 60 44 41 32 00';
  const tricks = ['33 53 30 63', '66 65 50 60', '61 64 20 32', '44 21 54 40'];
  expect(explain([deal, 'bids E pass pass pass 30', 'twos', ...tricks], '5-5')).toBe(
    'The hand is decided, so no play can change the marks. Just take what points you can.',
  );
});

test('a lead that loses to a count domino is not said to cost no count', () => {
  const deal = 'deal n 10 31 32 43 50 61 65 / e 41 44 53 54 55 60 62 / s 20 21 22 40 42 52 66 / w 00 11 30 33 51 63 64';
  const reason = explain([deal, 'bids E pass 31 32 pass', 'threes', '33 31 53 52'], '3-0', '6-3');
  expect(reason).toMatch(/^Save the 6-3.* in ten.* Chance to make it: [34]\d% with the 3-0, [12]\d% with the 6-3\.$/);
  expect(reason).not.toMatch(/no count/);
});

test('two trumps that look alike are told apart, and the worse is never argued for', () => {
  const lines = [dealToEast('52 44 42 41 31 11 00'), 'bids E 30 pass pass pass'];
  const fact = 'With fours, you lead the 4-2 and lose the trick';
  expect(explain(lines, 'ones', 'fours')).toMatch(new RegExp(`^${fact} .* With ones, that happens only`));
  expect(explain(lines, 'fours', 'ones')).toMatch(new RegExp(`^You do better with ones. ${fact}`));
});

test('against an 84, a domino is kept for the trick that it may win, and not for its count', () => {
  const deal = 'deal N 66 65 63 62 55 33 43 / E 64 54 50 44 31 22 00 / S 61 53 41 40 32 21 11 / W 60 52 51 10 42 30 20';
  const lines = ['rules mark-bids=on', deal, 'bids E pass pass pass 84', 'sixes', '66 64 61 60', '65'];
  const reason = explain(lines, '0-0', '5-0');
  expect(reason).toMatch(/^Keep the 5-0 to guard your 5-4\. If you play the 0-0, your 5-4 takes a trick/);
  expect(reason).not.toMatch(/count/);
});

test('a jump is explained against the lowest bid, by how often each is outbid', () => {
  const lines = [dealToEast('63 54 43 33 31 20 00'), 'bids W pass 31'];
  const [, low, high] =
    /It pays to bid 35\. If you bid only 32, the opponents outbid you about (\d+)% of the time\. At 35 that falls to (\d+)%/.exec(
      explain(lines, 35),
    );
  expect(Number(low)).toBeGreaterThan(Number(high));
});

test('a bid that is likelier to be set than made is explained by what a pass would do', () => {
  const lines = [dealToEast('64 53 33 32 31 30 10'), 'bids S 30 pass pass'];
  expect(explain(lines, 31, 'pass')).toMatch(
    /you make 31 about [45]\d% of the time\. If you pass, the opponents keep the bid, and you set them only about [12]\d%/,
  );
  expect(explain(lines, 'pass', 31)).toMatch(/^You do better with 31\./);
});

test('a domino that must be played needs no argument', () => {
  expect(explain([...PLAYING, 'trick 66'], '6-3')).toBe('The 6-3 is the only domino that you may play.');
});

test('a move that is not legal is not explained', () => {
  const view = moverOf(record(...PLAYING));
  expect(() => explainMove(view, { type: 'play', seat: 'north', domino: '0-0' })).toThrow("not one of north's legal");
});
