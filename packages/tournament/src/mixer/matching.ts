// Maximum matching in a general graph, by Edmonds' blossom algorithm.

export const UNMATCHED = -1;

/** For each vertex, the vertex that it is matched with. */
export type Mates = number[];

/**
 * Searches breadth first for a path from an unmatched vertex to another, whose edges are in turn outside and inside the
 * matching, and swaps them. A cycle of odd length, which is called a blossom, is treated as one vertex: its base.
 */
function augment(
  root: number,
  vertices: readonly number[],
  isEdge: (one: number, other: number) => boolean,
  mates: Mates,
) {
  const parents = mates.map(() => UNMATCHED);
  const bases = mates.map((_, vertex) => vertex);
  const mateOf = (vertex: number) => mates[vertex] ?? UNMATCHED;
  const parentOf = (vertex: number) => parents[vertex] ?? UNMATCHED;
  const baseOf = (vertex: number) => bases[vertex] ?? UNMATCHED;
  /** The vertices at an even distance from the root. The set is also the search's queue. */
  const outer = new Set([root]);

  function basesToRoot(from: number): number[] {
    const base = baseOf(from);
    return mateOf(base) === UNMATCHED ? [base] : [base, ...basesToRoot(parentOf(mateOf(base)))];
  }

  function shrinkBlossom(one: number, other: number): void {
    const ancestors = basesToRoot(one);
    const base = basesToRoot(other).find((each) => ancestors.includes(each)) as number;
    const inBlossom = new Set<number>();
    function walkToBase(vertex: number, child: number): void {
      if (baseOf(vertex) === base) return;
      const mate = mateOf(vertex);
      inBlossom.add(baseOf(vertex)).add(baseOf(mate));
      parents[vertex] = child;
      walkToBase(parentOf(mate), mate);
    }
    walkToBase(one, other);
    walkToBase(other, one);
    for (const vertex of vertices.filter((each) => inBlossom.has(baseOf(each)))) {
      bases[vertex] = base;
      outer.add(vertex);
    }
  }

  function swapAlongPath(end: number): void {
    const parent = parentOf(end);
    const next = mateOf(parent);
    mates[end] = parent;
    mates[parent] = end;
    if (next !== UNMATCHED) swapAlongPath(next);
  }

  for (const vertex of outer) {
    for (const other of vertices) {
      if (baseOf(vertex) === baseOf(other) || mateOf(vertex) === other || !isEdge(vertex, other)) continue;
      if (outer.has(other)) shrinkBlossom(vertex, other);
      else if (parentOf(other) === UNMATCHED) {
        parents[other] = vertex;
        if (mateOf(other) === UNMATCHED) return swapAlongPath(other);
        outer.add(mateOf(other));
      }
    }
  }
}

/**
 * Changes `mates` so that as many of `vertices` as possible are matched along edges. A vertex that is matched may get
 * another mate, but stays matched.
 */
export function growMatching(
  vertices: readonly number[],
  isEdge: (one: number, other: number) => boolean,
  mates: Mates,
): void {
  for (const vertex of vertices) {
    if (mates[vertex] !== UNMATCHED) continue;
    // Nearly every vertex has a free neighbour, and needs no search.
    const free = vertices.find((other) => other !== vertex && mates[other] === UNMATCHED && isEdge(vertex, other));
    if (free === undefined) augment(vertex, vertices, isEdge, mates);
    else {
      mates[vertex] = free;
      mates[free] = vertex;
    }
  }
}
