import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, createMatch, PRESETS, randomDeal, seededRandom, viewFor } from '../../index.ts';
import { anySeed, DEAL, record } from '../../testing/random-play.ts';
import { chooseMove, hintFor } from '../index.ts';
import { moverOf } from '../testing/positions.ts';
import { declarationName } from './reasons/names.ts';

const options = () => ({ random: seededRandom(1), effort: 0.1 });

test("a pass under partner's bid is set against outbidding it", () => {
  const { move, chance, reason } = hintFor(moverOf(record(DEAL, 'bids E 35 pass')), options());
  expect([move.type, chance]).toEqual(['pass', null]);
  expect(reason).toMatch(/A pass does better: you make 36 only about \d+% .* If you pass, partner/);
});

test('a pass that is forced needs no argument', () => {
  const hint = hintFor(moverOf(record(DEAL, 'bids E 42')), options());
  expect(hint).toEqual({ move: { type: 'pass', seat: 'south' }, chance: null, reason: 'No higher bid is possible.' });
});

test.each(['bids E pass pass pass', 'bids E pass pass pass 30'])(
  'after %s, a fine hand gets a high chance and its plan',
  (bids) => {
    const { chance, reason } = hintFor(viewFor(record(DEAL, bids), 'north'), options());
    expect(chance).toBeGreaterThan(0.9);
    expect(reason).toMatch(/sixes|no trump/);
  },
);

test("a hint to bid is the bot's, and the next hint names the trump that it spoke of, at the same chance", () => {
  const property = fc.property(fc.noShrink(anySeed), (seed) => {
    let match = apply(createMatch(PRESETS.family), randomDeal(seededRandom(seed)));
    const bid = hintFor(moverOf(match), options());
    fc.pre(bid.move.type === 'bid' && !bid.move.special);
    expect(bid.move).toEqual(chooseMove(moverOf(match), { level: 'challenging', ...options() }));
    match = apply(match, bid.move);
    while (moverOf(match).phase === 'bidding') match = apply(match, moverOf(match).legal[0]);
    const trump = hintFor(moverOf(match), options());
    expect(bid.reason).toContain(declarationName(trump.move.declaration));
    expect(trump.chance).toBeCloseTo(bid.chance);
  });
  fc.assert(property, { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 6) });
});
