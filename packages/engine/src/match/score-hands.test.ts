import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, createMatch, legalMoves, randomDeal, scoreHands, seededRandom, teamOf, viewFor } from '../index.ts';

test.each(['marks', 'points'])('a pad that is told each hand has the score of the match, in %s', (scoring) => {
  const property = fc.property(fc.nat(), (seed) => {
    const random = seededRandom(seed);
    const rules = { scoring, markBids: true };
    const hands = [];
    for (let match = createMatch(rules); !viewFor(match, 'public').winner; ) {
      match = apply(match, randomDeal(random));
      for (let moves = legalMoves(match); moves.length > 0; moves = legalMoves(match))
        match = apply(match, moves[Math.floor(random() ** 3 * moves.length)]);
      const { contract, points, score, scoreToWin, winner } = viewFor(match, 'public');
      hands.push({ bidder: contract.bidder, amount: contract.amount, points: points[teamOf(contract.bidder)] });
      expect(scoreHands(rules, hands)).toEqual({ score, scoreToWin, winner });
    }
  });
  fc.assert(property, { numRuns: 20 });
});

test('what cannot be a hand is refused with the reason', () => {
  const hand = { bidder: 'north', amount: 30, points: 30 };
  expect(() => scoreHands({}, [{ ...hand, amount: 50 }])).toThrow('50 is not a bid');
  expect(() => scoreHands({ markSteps: 'double' }, [{ ...hand, amount: 126 }])).toThrow('126 is not a bid');
  expect(scoreHands({ markSteps: 'double' }, [{ ...hand, amount: 168 }]).score['east-west']).toBe(4);
  expect(() => scoreHands({}, [{ ...hand, points: 43 }])).toThrow('from 0 to 42 points');
  expect(() => scoreHands({ marksToWin: 1 }, [hand, hand])).toThrow('the match is over');
});
