import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween, withChanges } from './changes.ts';

const leaf = fc.oneof(fc.constant(null), fc.boolean(), fc.nat(3), fc.constantFrom('a', 'b'));
const play = fc.record(
  { type: fc.constant('play'), seat: fc.constantFrom('north', 'west'), domino: fc.constantFrom('6-4', '0-0') },
  { requiredKeys: ['seat', 'domino'] },
);
const list = fc.array(fc.oneof(leaf, play, fc.record({ seat: leaf, plays: fc.array(play, { maxLength: 2 }) })), {
  maxLength: 4,
});
const view = fc.record({ phase: leaf, chat: list, game: fc.option(fc.record({ turn: leaf, hand: fc.option(list) })) });

test('the changes between two views turn the first into the second, through JSON', () => {
  fc.assert(
    fc.property(fc.array(view), (views) => {
      let [sent, received] = [undefined, undefined];
      for (const next of views) {
        const changes = changesBetween(sent, next);
        if (changes !== undefined) received = withChanges(received, JSON.parse(JSON.stringify(changes)));
        expect(received).toEqual(next);
        sent = next;
      }
    }),
  );
});

test('only what changed is sent', () => {
  expect(changesBetween({ a: 1, b: [1, 2], c: { d: 1 } }, { a: 1, b: [1, 2, 3], c: { d: 1 } })).toEqual({ b: [2, 3] });
});
