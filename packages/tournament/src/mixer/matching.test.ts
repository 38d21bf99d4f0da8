import fc from 'fast-check';
import { expect, test } from 'vitest';
import { growMatching, UNMATCHED } from './matching.ts';

function mostPairs([first, ...rest], isEdge) {
  if (first === undefined) return 0;
  const without = (other) => rest.filter((each) => each !== other);
  const withFirst = rest.filter((other) => isEdge(first, other)).map((other) => 1 + mostPairs(without(other), isEdge));
  return Math.max(mostPairs(rest, isEdge), ...withFirst);
}

test('the matching is as large as the best that trying everything finds', () => {
  const vertex = fc.nat(11);
  fc.assert(
    fc.property(fc.array(fc.tuple(vertex, vertex), { minLength: 8, maxLength: 26 }), (edges) => {
      const joined = new Set(edges.flatMap((edge) => [String(edge), String(edge.toReversed())]));
      const isEdge = (one, other) => joined.has(`${one},${other}`);
      const vertices = Array.from({ length: 12 }, (_, index) => index);
      const mates = vertices.map(() => UNMATCHED);
      growMatching(vertices, isEdge, mates);
      const matched = vertices.filter((each) => mates[each] !== UNMATCHED);
      expect(matched.filter((each) => mates[mates[each]] !== each || !isEdge(each, mates[each]))).toEqual([]);
      expect(matched.length / 2).toBe(mostPairs(vertices, isEdge));
    }),
  );
});
