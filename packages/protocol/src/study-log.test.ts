import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checksumOf, keptEntries, keyOfEntry, MOST_ENTRIES } from './study-log.ts';

const names = { north: 'N', east: 'E', south: 'S', west: 'W' };
const match = (number) => ({
  kind: 'match',
  at: number >> 1,
  id: `${number}`,
  seat: 'north',
  won: true,
  names,
  record: '',
});
const answer = (at) => ({ kind: 'answer', at, puzzle: `${at % 7}`, theme: 'bid', level: 1, isRight: at % 2 === 0 });
const start = (at) => ({ kind: 'start', at, level: 1 + (at % 3) });

const anyLog = fc.array(fc.oneof(...[match, answer, start].map((make) => fc.nat(60).map(make))), { size: 'medium' });

const merge = (one, other) => keptEntries([...one, ...other]);

test('logs merge to the same whole in any order and any number of times, and no answer is lost', () => {
  fc.assert(
    fc.property(anyLog, anyLog, anyLog, (phone, tablet, server) => {
      const whole = merge(merge(phone, tablet), server);
      expect(merge(keptEntries(tablet), merge(server, phone))).toEqual(whole);
      expect(merge(whole, phone)).toEqual(whole);
      const answers = [...phone, ...tablet, ...server].filter(({ kind }) => kind === 'answer');
      expect(whole).toEqual(expect.arrayContaining(answers));
    }),
  );
});

test('past its limit, a kind keeps its latest', () => {
  const matches = Array.from({ length: MOST_ENTRIES.match + 2 }, (_, number) => match(2 * number));
  expect(keptEntries([answer(0), ...matches])).toEqual([answer(0), ...matches.slice(2)]);
});

test('checksums agree when the keys do, in whatever order', () => {
  fc.assert(
    fc.property(anyLog, (log) => {
      const keys = keptEntries(log).map(keyOfEntry);
      expect(checksumOf(keys.toReversed())).toBe(checksumOf(keys));
      expect(checksumOf([...keys, 'one more'])).not.toBe(checksumOf(keys));
    }),
  );
});

test('keys are stored, so the way to make them never changes', () => {
  const daily = { kind: 'daily', at: 9, date: '2027-03-02', won: true };
  const entries = [answer(8), start(4), match(3), { kind: 'mended', at: 9, puzzle: '6-4,5-5 12' }, daily];
  expect([...entries, { ...daily, record: 'a' }].map(keyOfEntry)).toEqual([
    'answer 1 8',
    'start 2 4',
    'match 3',
    'mended 6-4,5-5 12',
    'daily 2027-03-02 true',
    `daily 2027-03-02 ${(0xe40c292c).toString(36)}`,
  ]);
});
