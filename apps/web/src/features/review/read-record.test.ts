import { formatMatch, parseMatch } from '@42/engine';
import { expect, test } from 'vitest';
import { linkTo, studyIn } from '../../play/records/share-link.ts';
import { COMPASS } from '../../table/sitters.ts';
import { readLink } from './read-record.ts';

const RECORD = formatMatch(
  parseMatch(`deal N 66 65 64 61 55 33 10 / E 63 54 50 44 31 22 00 / S 62 53 41 40 32 21 11 / W 60 52 51 43 42 30 20
bids E pass pass pass 34
declare sixes
trick 66 63 62 60`),
);

const read = (hash) => readLink(studyIn(hash));

test('a link that is cut anywhere opens whole, or is called incomplete', () => {
  const hash = linkTo({ record: RECORD, players: COMPASS, bottom: 'west' }).replace('/review', '');
  const outcomes = [...hash].slice(1).map((_, place) => read(hash.slice(0, place + 2)));
  const told = new Set(outcomes.map(({ match, problem }) => (match ? formatMatch(match) : problem.slice(0, 24))));
  expect([...told]).toEqual(['This link is incomplete.', RECORD]);
});

test("the first release's links open, and are called incomplete if they are cut in a line", () => {
  const hash = `#${new URLSearchParams({ record: RECORD, north: 'Ann', seat: 'north' })}`;
  expect(formatMatch(read(hash).match)).toBe(RECORD);
  expect(read(hash.slice(0, 90)).problem).toMatch(/^This link is incomplete/);
});

test('a link whose record is refused quotes the line', () => {
  const hash = `#${new URLSearchParams({ record: RECORD.replace('66 63', '66 54'), seat: 'north' })}`;
  expect(read(hash).problem).toMatch(/line 6: east must follow sixes.* That line is "trick 66 54 62 60"\.$/);
});
