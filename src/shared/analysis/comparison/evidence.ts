import { leavesUnder, type Tree } from '../trees/tree.ts';

// Whether other trees bear out each clade of one.

export const VERDICTS = ['confirmed', 'contradicted', 'undecided'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Another tree. Its joins that are marked unresolved contradict nothing. */
export interface Witness {
  tree: Tree;
  /** Each shared language's row in the first tree, and in this one. */
  shared: [number, number][];
}

/**
 * By node of `tree`, on the shared languages. A clade is confirmed if some branch of the witness parts just its
 * members from the rest, and contradicted if a resolved branch cuts across it. Roots are ignored, since most are
 * arbitrary, so a clade with fewer than two shared languages inside it or outside is undecided. O(n²).
 */
export function verdictsOf(tree: Tree, { tree: other, shared }: Witness): Verdict[] {
  const theirRow = new Map(shared);
  const sizes = new Int32Array(other.nodes.length);
  const inside = new Int32Array(other.nodes.length);
  function countUpwards(counts: Int32Array, rows: Iterable<number>): void {
    counts.fill(0);
    for (const row of rows) counts[row] = 1;
    for (let node = other.labels.length; node < counts.length; node++)
      for (const child of other.nodes[node].children) counts[node] += counts[child];
  }
  countUpwards(sizes, theirRow.values());
  const total = shared.length;
  return tree.nodes.map((_, clade) => {
    const members = leavesUnder(tree, clade).flatMap((row) => theirRow.get(row) ?? []);
    const { length } = members;
    if (length < 2 || total - length < 2) return 'undecided';
    countUpwards(inside, members);
    let verdict: Verdict = 'undecided';
    for (let node = other.labels.length; node < sizes.length; node++) {
      const both = inside[node];
      const onlyOurs = length - both;
      const onlyTheirs = sizes[node] - both;
      const neither = total - length - onlyTheirs;
      if (onlyOurs + onlyTheirs === 0 || both + neither === 0) return 'confirmed';
      if (both && onlyOurs && onlyTheirs && neither && !other.nodes[node].unresolved)
        verdict = 'contradicted';
    }
    return verdict;
  });
}
