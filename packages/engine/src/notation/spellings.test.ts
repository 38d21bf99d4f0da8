// Hands as people write them down at a table.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMatch, historyOf, parseMatch, SEATS, seatAfter, viewFor } from '../index.ts';
import { anySeed, CONTRACTS, DEAL, momentsOfHand, refusalOf } from '../testing/random-play.ts';

const HANDS = ['N 42 55 63 62 32 11 10', 'E 40 61 60 52 51 33 30', 'S 44 64 43 41 66 50 21', 'W 54 65 53 31 22 20 00'];
const TRICKS = [
  '44 54 42 40',
  '66 65 62 60',
  '21 22 32 52',
  '53 55 51 50',
  '63 61 64 00',
  '43 20 10 30',
  '41 31 11 33',
];

function written({
  top = 'texas42 1',
  deal = `deal ${HANDS.join(' / ')}`,
  bids = 'bids W 30 pass pass 31',
  trump = 'declare fours',
  trick = (dominoes, _number) => `trick ${dominoes}`,
}) {
  return [top, deal, bids, trump, ...TRICKS.map((dominoes, index) => trick(dominoes, index + 1))].join('\n');
}

const joined = (sign) => (dominoes) => `trick ${dominoes.replace(/(\d)(\d)/g, `$2${sign}$1`)}`;

test.each(
  [
    { top: '' },
    { top: 'Texas 42 1' },
    { top: 'TEXAS 42, v1' },
    { deal: HANDS.join('\n') },
    { deal: HANDS.map((hand) => hand.replace(' ', ': ')).join('\n') },
    { deal: `deal ${HANDS.slice(0, 3).join(' / ')}` },
    { deal: '' },
    { bids: 'Bids: West 30, P, P, 31' },
    { bids: 'W 30\nN pass\nE pass\nS 31' },
    { bids: 'bids W 30 S 31' },
    { bids: 'West bid 30\nSouth won the bid with 31' },
    { top: 'shaker S', bids: 'W 30, N pass, S 31' },
    { trump: 'South named fours' },
    { trump: 'The trump was fours' },
    { trump: 'Trump: 4s' },
    { trump: 'Fours are trump' },
    { trick: (dominoes, number) => `Trick ${number}: ${dominoes}` },
    { trick: (dominoes, number) => `Trick #${number}: ${dominoes}` },
    { trick: (dominoes, number) => `${number}. ${dominoes}` },
    { trick: (dominoes, number) => `${number}) ${dominoes.replaceAll(' ', ', ')}` },
    { trick: (dominoes) => dominoes },
    { trick: joined('/') },
    { trick: joined('-') },
  ].map((spelling) => [written(spelling)]),
)('this reads as the clean record:\n%s', (text) => {
  expect(formatMatch(parseMatch(text))).toBe(formatMatch(parseMatch(written({}))));
});

test.each([
  ['aces', 'ones'],
  ['deuces', 'twos'],
  ['treys', 'threes'],
  ['no trump', 'follow_me'],
])('%s are %s', (words, declaration) => {
  expect(viewFor(parseMatch(`${DEAL}\ncontract N 31\ntrump ${words}`), 'public').contract.declaration).toBe(
    declaration,
  );
});

test('the winning bid alone stands for an auction, which is then marked as assumed and is written back so', () => {
  const match = parseMatch(written({ deal: '', bids: 'South bid 31' }));
  expect(viewFor(match, 'public').bids.filter(({ assumed }) => assumed)).toHaveLength(3);
  expect(formatMatch(match)).toContain('\ncontract S 31\n');
  expect(historyOf(parseMatch(formatMatch(match)))).toEqual(historyOf(match));
});

const CLEAN_CONTRACT = formatMatch(parseMatch(written({ bids: 'contract S 31' })));

test.each([
  'South bid 31 fours',
  'South won the bid with 31\nfours',
  'South won the bid with 31 and called fours.',
  'South took the bid at 31, with fours as trump',
  'The bid was 31 by South\nTrump: fours',
  'Bidder: South, 31 in fours',
])('%j is a contract, before the tricks or after them', (lines) => {
  for (const parts of [
    [lines, ...TRICKS],
    [...TRICKS, lines],
    [...HANDS, ...TRICKS, lines],
    [...TRICKS, ...HANDS, lines],
  ])
    expect(formatMatch(parseMatch(parts.join('\n')))).toBe(CLEAN_CONTRACT);
});

test('each of several hands may have its calls after its tricks', () => {
  const hands = ['W 30\nN pass\nE pass\nS 31', 'S 31'];
  const [before, after] = [
    hands.flatMap((calls) => [calls, 'fours', ...TRICKS]),
    hands.flatMap((calls) => [...TRICKS, calls, 'fours']),
  ].map((lines) => historyOf(parseMatch(lines.join('\n'))));
  expect(after).toHaveLength(2);
  expect(after).toEqual(before);
});

test('any auction reads the same with its passes left out, once the shaker is known', () => {
  const anyBidders = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 2 });
  fc.assert(
    fc.property(fc.constantFrom(...SEATS), anyBidders, (shaker, bidders) => {
      const calls = [0, 1, 2, 3].map(
        (place) => `${seatAfter(shaker, place + 1)} ${bidders.includes(place) ? 30 + place : 'pass'}`,
      );
      const read = (lines) => formatMatch(parseMatch([`shaker ${shaker}`, DEAL, ...lines, 'sixes'].join('\n')));
      expect(read(calls.filter((call) => !call.endsWith('pass')))).toBe(read(calls));
    }),
  );
});

test.each([
  [
    { bids: 'E 30 S 31' },
    'line 3: who called first is not clear: write the passes too, or add a line such as "shaker N" at the top',
  ],
  [
    { bids: 'bids W 30 31' },
    'line 3: a hand has four calls, and this has 2: write the passes too, or a seat before each bid',
  ],
  [{ top: 'shaker N', bids: 'W 30 S 31' }, 'line 3: south cannot call after west: each seat calls once, from east on'],
  [{ bids: '', trump: '' }, 'line 5: the tricks need the winning bid, such as "contract N 31"'],
  [{ bids: 'South bid 31', trump: '' }, 'line 5: the tricks need their trump, such as "trump sixes"'],
  [{ bids: 'South took 31' }, 'line 3: "took" is not a bid: write pass, or a number such as 31'],
])('a hand that says too little is told what to add: %j', (spelling, message) => {
  expect(() => parseMatch(written(spelling))).toThrow(message);
});

test('seven tricks give the deal, under any contract', () => {
  fc.assert(
    fc.property(fc.constantFrom(...CONTRACTS), anySeed, (contract, seed) => {
      const whole = formatMatch(momentsOfHand(contract, seed).at(-1));
      fc.pre(whole.match(/^trick/gm).length === 7);
      expect(formatMatch(parseMatch(whole.replace(/^deal.*\n/m, '')))).toBe(whole);
    }),
  );
});

test.each([
  [
    { trick: (dominoes, number) => `Trick ${number + 1}: ${dominoes}` },
    'line 5: this is trick 1, but it is numbered 2',
  ],
  [{ trick: (dominoes) => `trick ${dominoes.slice(3)}` }, 'line 5: a trick has 4 dominoes, and this has 3'],
  [{ trump: 'what a hand' }, 'line 4: a line begins with rules, deal, bids, contract, trump or trick, not "what"'],
])('a line that is not understood is named: %#', (spelling, reason) => {
  expect(refusalOf(() => parseMatch(written(spelling)))).toBe(`invalid-record: ${reason}`);
});

test.each([
  ['bids E pass pass pass 42\ndeclare nello', 'rules nello=open'],
  ['bids E 84', 'rules mark-bids=on'],
  ['bids E pass pass pass pass', 'rules all-pass=reshake'],
])('%j is refused with the line that allows it', (lines, line) => {
  const text = `texas42 1\n${DEAL}\n${lines}`;
  const remedy = { line, record: text.replace('\n', `\n${line}\n`) };
  expect(() => parseMatch(text)).toThrow(
    expect.objectContaining({ remedy, message: expect.stringContaining(`"${line}"`) }),
  );
  expect(historyOf(parseMatch(remedy.record))).toHaveLength(1);
});

test('a record may start from a score', () => {
  const match = parseMatch(`score NS 3 EW 6\n${written({ top: '' })}`);
  expect(viewFor(parseMatch(formatMatch(match)), 'public').score).toEqual({ 'north-south': 4, 'east-west': 6 });
  expect(refusalOf(() => parseMatch('score NS 7 EW 0'))).toMatch(
    /line 1: north-south cannot start a match to 7 with 7/,
  );
});
