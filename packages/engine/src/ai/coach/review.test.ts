import { expect, test } from 'vitest';
import { apply, createMatch, randomDeal, seededRandom, viewFor } from '../../index.ts';
import { CONTRACTS, DEAL, momentsOfHand, record } from '../../testing/random-play.ts';
import { chooseMove, howItGoesWrong, judgeMove, reviewHand } from '../index.ts';
import { moverOf } from '../testing/positions.ts';

const review = (match, options) => reviewHand(match, { random: seededRandom(1), effort: 0.3, ...options });

test('names the play that threw a hand away, and the better domino', () => {
  const deal = 'deal N 66 65 64 61 55 33 11 / E 63 54 50 44 31 22 00 / S 62 53 41 40 32 21 10 / W 60 52 51 43 42 30 20';
  const { moves, deciding } = review(
    record('rules hand-ends=when-set', deal, 'bids E pass pass pass 42', 'declare sixes', 'trick 61 63 62 60'),
  );
  expect(moves[5]).toMatchObject({
    move: { domino: '6-1' },
    grade: 'blunder',
    better: { domino: '6-6' },
    reason: expect.stringMatching(/The 6-1 loses this trick .* No opponent can beat the 6-6\. Chance to make it/),
    madeIfOpen: false,
    chance: 0,
  });
  expect(moves[5].choice).toBeLessThan(-0.25);
  expect(moves[4]).toMatchObject({ grade: 'good', madeIfOpen: true });
  expect(moves[6].grade).toBe('forced');
  expect(deciding).toEqual({ move: 5, better: '6-6' });
});

test('bad luck is not a mistake', () => {
  const deal = 'deal N 66 65 64 55 44 33 22 / E 63 62 61 60 31 21 00 / S 54 53 41 40 32 11 10 / W 50 52 51 43 42 30 20';
  const { moves, deciding } = review(record(deal, 'bids E pass pass pass 42', 'declare sixes', 'trick 66'));
  expect(moves.at(-1)).toMatchObject({ grade: 'good', choice: 0, madeIfOpen: false });
  expect(deciding).toBeNull();
});

test('a move has the same grade whichever others are graded, so threads can share a review', () => {
  const match = momentsOfHand(CONTRACTS[0], 5).at(-1);
  const whole = review(match).moves;
  const odd = review(match, { grades: (place) => place % 2 === 1 }).moves;
  for (const [place, move] of odd.entries()) {
    expect(move).toMatchObject(place % 2 ? whole[place] : { grade: 'forced', chance: whole[place].chance });
  }
});

test('noise is not a mistake: the bot, reviewed with another seed, makes none', () => {
  const random = seededRandom(7);
  for (let hand = 0; hand < 3; hand++) {
    let match = apply(createMatch(), randomDeal(random));
    while (viewFor(match, 'public').turn)
      match = apply(match, chooseMove(viewFor(match, 'open'), { level: 'challenging', random, effort: 0.5 }));
    expect(review(match).moves.filter(({ grade }) => ['mistake', 'blunder'].includes(grade))).toEqual([]);
  }
});

test.each(CONTRACTS)('reviews any hand of %s to its real end', (contract) => {
  const match = momentsOfHand(contract, 5).at(-1);
  const steps = [];
  const { moves } = review(match, { effort: 0, onProgress: (done, total) => steps.push(done / total) });
  const isMade = viewFor(match, 'public').outcome === 'made';
  expect([moves.at(-1).chance, moves.at(-1).madeIfOpen, steps.at(-1)]).toEqual([Number(isMade), isMade, 1]);
});

test('says so if there is no such hand', () => {
  expect(() => review(record(DEAL), { hand: 1 })).toThrow('this match has no hand 2');
});

test("with the review's own numbers, the bot's move is always good", () => {
  const options = () => ({ random: seededRandom(1), effort: 0.05 });
  const random = seededRandom(11);
  for (let hand = 0; hand < 6; hand++) {
    let match = apply(createMatch(), randomDeal(random));
    while (viewFor(match, 'public').turn)
      match = apply(match, chooseMove(moverOf(match), { level: 'challenging', ...options() }));
    expect(review(match, options()).moves.filter(({ better }) => better)).toEqual([]);
  }
});

test('a hand is judged at the score that it was played at', () => {
  const doubling = { type: 'bid', seat: 'east', amount: 84 };
  const deal = 'deal E 66 65 64 63 55 44 21 / N 62 54 50 43 31 22 00 / S 61 53 41 40 32 33 11 / W 60 52 51 42 30 20 10';
  const lossAt = (score) =>
    judgeMove(moverOf(record('rules mark-bids=on', `score ${score}`, deal)), doubling, { random: seededRandom(1) })
      .loss;
  expect(lossAt('NS 3 EW 6')).toBeGreaterThan(lossAt('NS 6 EW 3'));
});

test('with only the winning bid, the play alone is graded', () => {
  const { moves, auctionKnown } = review(record(DEAL, 'contract W 42', 'declare sixes', 'trick 20'));
  expect(auctionKnown).toBe(false);
  expect(moves.slice(0, 5).map(({ grade }) => grade)).toEqual(Array(5).fill('forced'));
  expect(review(record(DEAL, 'bids E pass pass 42')).moves[2].better.type).toBe('pass');
});

test('the way that a move goes wrong keeps what its player saw, and ends in a loss', () => {
  const view = moverOf(record(DEAL, 'bids E pass pass pass 36', 'declare sixes', 'trick 66 63 62 60'));
  const [worse, better] = ['1-0', '5-5'].map((domino) => ({ type: 'play', seat: 'north', domino }));
  const opening = moverOf(record(DEAL, 'bids E pass pass pass 36', 'declare sixes'));
  const lead = { ...better, domino: '6-6' };
  const { shaker, deal, moves } = howItGoesWrong(opening, worse, lead, { random: seededRandom(1) });
  expect([deal.hands.north, moves[5]]).toEqual([opening.hands.north, worse]);
  expect(viewFor([deal, ...moves].reduce(apply, createMatch({}, shaker)), 'public').outcome).toBe('set');
  expect(howItGoesWrong(view, better, better, { random: seededRandom(1) })).toBeNull();
});
