import { DECLARATIONS, DOMINOES, historyOf, parseMatch, viewFor } from '@42/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySeed, CONTRACTS, momentsOfHand } from '../../../../../../packages/engine/src/testing/random-play.ts';
import { BLANK_ENTRY, entryStateOf, recordOf, whyNotHeld } from './entered-hand.ts';

const playsOf = (match) => historyOf(match)[0].moves.filter(({ type }) => type === 'play');

test('any hand that is tapped in, to its end or not, asks the right seats and gives the same deal and plays', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.constantFrom(...CONTRACTS), fc.constant('splash')),
      anySeed,
      fc.integer({ min: 1, max: 40 }),
      (kind, seed, length) => {
        const bidderLeads = seed % 2 === 0;
        const plungeLead = bidderLeads ? 'bidder' : 'partner';
        const moments = momentsOfHand(kind, seed, { sevensTies: 'first-played', plungeLead });
        const match = moments[Math.min(length, moments.length - 1)];
        const { contract, hands } = viewFor(match, 'open');
        const { bidder, special, amount, declaration } = contract;
        let entry = { bidder, bid: special ?? String(amount), bidderLeads, declaration, taps: [] };
        const tap = (seat, domino) => {
          expect([entryStateOf(entry).next, whyNotHeld(entry, entryStateOf(entry), seat, domino)]).toEqual([
            seat,
            undefined,
          ]);
          entry = { ...entry, taps: [...entry.taps, domino] };
        };
        for (const { seat, domino } of playsOf(match)) tap(seat, domino);
        if (entryStateOf(entry).next) entry.stoppedAt = entry.taps.length;
        for (let seat = entryStateOf(entry).next; seat; seat = entryStateOf(entry).next)
          tap(
            seat,
            hands[seat].find((domino) => !entry.taps.includes(domino)),
          );
        const read = parseMatch(recordOf(entry, entryStateOf(entry)));
        expect([historyOf(read)[0].deal, playsOf(read)]).toEqual([historyOf(match)[0].deal, playsOf(match)]);
      },
    ),
    { seed: 42 },
  );
});

test('a domino that a seat would have had to play earlier is refused, with the trick', () => {
  const entry = { ...BLANK_ENTRY, taps: ['6-6', '1-0', '6-1', '6-2', '6-5'] };
  expect(whyNotHeld(entry, entryStateOf(entry), 'west', '6-3')).toMatch(/^West did not follow sixes in trick 1/);
});

test('whatever the trump is changed to, no hand has over seven tricks or seven dominoes, and no tap is lost', () => {
  const anyEntry = fc.record({
    declaration: fc.constantFrom(...DECLARATIONS),
    taps: fc.shuffledSubarray([...DOMINOES], { minLength: 18 }),
    stoppedAt: fc.option(fc.nat(28), { nil: undefined }),
  });
  fc.assert(
    fc.property(anyEntry, (entry) => {
      const { tricks, hands } = entryStateOf({ ...BLANK_ENTRY, ...entry });
      expect(tricks.filter((plays) => plays.length > 0).length).toBeLessThanOrEqual(7);
      for (const hand of Object.values(hands)) expect(hand.length).toBeLessThanOrEqual(7);
      expect(Object.values(hands).flat()).toEqual(expect.arrayContaining(entry.taps));
    }),
  );
});
