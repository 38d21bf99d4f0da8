import { expect, test } from 'vitest';
import { texas42 } from './testing/command.ts';

const OPENING = `texas42 1
deal N 66 65 64 61 55 33 11 / E 63 54 50 44 31 22 00 / S 62 53 41 40 32 21 10 / W 60 52 51 43 42 30 20
bids E pass pass pass 42
declare sixes
`;

test.each(['serve', 'bot', 'solve', 'review', 'advise', 'simulate'])('%s has help', async (command) => {
  expect(await texas42([command, '--help'])).toMatchObject({
    status: 0,
    out: expect.stringContaining(`Usage: texas42 ${command}`),
  });
});

test('solve prints each lead, best first', async () => {
  const { out } = await texas42(['solve', '-'], { input: OPENING });
  expect(out.split('\n').slice(1, 2)).toEqual(['6-6  42  made']);
  expect(out).toMatch(/6-1 +\d+ {2}set/);
});

test('review grades the moves and names the deciding play', async () => {
  const { out } = await texas42(['review', '-'], { input: `${OPENING}trick 61 63 62 60` });
  expect(out).toMatch(/north +6-1 +blunder +0% +set +better: 6-6/);
  expect(out).toContain("Deciding play: north's 6-1. With all hands open, 6-6 wins the hand.");
});

test('advise gives the bid, the trumps, the chances and the offs', async () => {
  const { out } = await texas42(['advise', '66', '5-6', '6/4,', '61 55', '33', '10', '--calls', '31, P, pass']);
  expect(out).toMatch(/^Bid 32\. .*\nTrump .*sixes \d+%.*\nChance +32: \d+%.*\nOffs .*1-0 risks 10 \(5-0, 4-1\)\n$/);
});

test('advise gives a tie in sevens to the first played, unless it is told otherwise', async () => {
  async function chanceAtSevens(rules) {
    const { out } = await texas42(['advise', '43 33 44 41 63 22 11', '--calls', '41', '--rules', rules]);
    return Number(/Trump .*sevens (\d+)%/.exec(out)[1]);
  }
  const unstated = await chanceAtSevens('sevens=on');
  expect(unstated).toBe(await chanceAtSevens('sevens=on sevens-ties=first-played'));
  expect(unstated).toBeLessThan(await chanceAtSevens('sevens=on sevens-ties=bidders'));
});

test.each([
  ['"67" is not a domino', ['advise', '67'], ''],
  ['a hand has 7 dominoes, and this has 2', ['advise', '66', '55'], ''],
  ['--rules: there is no rule called "jokers"', ['advise', '66', '--rules', 'jokers=on'], ''],
  ['no such file', ['solve', 'missing.txt'], ''],
  ['line 5: east must follow sixes, and holds 6-3', ['review', '-'], `${OPENING}trick 66 54`],
  ['the record stops between hands', ['solve', '-'], 'texas42 1'],
  ['no hand', ['review', '-'], 'texas42 1'],
  ['at most 1 MB', ['review', '-'], 'é'.repeat(600_000)],
  ['It must be one of easy, medium, challenging', ['bot', '--level', 'hard'], ''],
  ['It must be a whole number from 1 up', ['simulate', '--deals', '0'], ''],
])('one line says: %s', async (reason, args, input) => {
  const { status, err } = await texas42(args, { input });
  expect([status, err.trim().split('\n')]).toEqual([1, [expect.stringContaining(reason)]]);
});

test('bot answers each line, and goes on after a wrong one', async () => {
  const hand = ['6-6', '6-5', '6-4', '6-2', '6-1', '6-0', '2-2'];
  const contract = { seat: 1, shaker: 0, hand, bids: [84, null, null, null], bidder: 1, bid: 84 };
  const requests = [
    { ask: 'bid', seat: 1, shaker: 0, hand, bids: [] },
    { ask: 'bid', seat: 1, shaker: 0, hand: hand.slice(1), bids: [] },
    { ask: 'trump', ...contract },
    { ask: 'play', ...contract, trump: 'sixes', plays: [], legal: hand },
  ];
  const { out } = await texas42(['bot', '--level', 'Challenging'], {
    input: requests.map((request) => JSON.stringify(request)).join('\r\n'),
  });
  expect(
    out
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { answer: 84 },
    { error: 'line 2: hand and plays give east 6 dominoes, not 7' },
    { answer: 'sixes' },
    { answer: '6-6' },
  ]);
});

test('simulate finds equal players equal, and the challenging bot better than the easy one', async () => {
  expect((await texas42(['simulate', 'medium', 'Medium', '--matches', '5', '--points'])).out).toContain(
    '+0.000 ± 0.000 points a hand',
  );
  const { out } = await texas42(['simulate', '--rules', 'family', '--deals', '1000', '--effort', '0']);
  const [, gain, margin] = /: (\S+) ± (\S+) marks a hand/.exec(out);
  expect(gain - margin).toBeGreaterThan(0);
  expect(out).toMatch(/nello +\d+% of \d+/);
});
