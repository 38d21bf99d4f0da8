import { expect, test } from 'vitest';
import { rowsByBid, rowsByTrump } from './bid-figures.ts';

const CONTRACTS = [
  { isOwn: false, amount: 168, declaration: 'nello_doubles_low', isMade: false, hands: 1 },
  { isOwn: true, amount: 31, declaration: 'sixes', isMade: true, hands: 3 },
  { isOwn: true, amount: 31, declaration: 'fours', isMade: false, hands: 1 },
  { isOwn: false, amount: 126, declaration: 'nello', isMade: true, hands: 2 },
];

const inShort = (rows) =>
  rows.map(({ name, made, set }) => `${name} ${made.times}/${made.outOf} ${set.times}/${set.outOf}`);

test("each bid and each trump has a row, with the player's own bids made and their opponents' set", () => {
  expect(inShort(rowsByBid(CONTRACTS))).toEqual(['31 3/4 0/0', 'Higher 0/0 1/3']);
  expect(inShort(rowsByTrump(CONTRACTS))).toEqual(['Fours 0/1 0/0', 'Sixes 3/3 0/0', 'Nello 0/0 1/3']);
});
