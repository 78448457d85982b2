import type { DistanceMatrix } from '../matrices/matrix.ts';
import { leafOrder, type Dendrogram } from './dendrogram.ts';

/**
 * By merge: whether it rests on a distance that is only "at least". In a rooted tree that is so if it joins such a
 * pair. An unrooted tree's merge stands for a branch, which holds if the fork at either of its ends joins no such
 * pair, so that the answer is the same wherever the root is put. O(n²), by a table of running counts.
 */
export function restsOnLowerBounds({ atLeast }: DistanceMatrix, tree: Dendrogram): boolean[] {
  const { merges } = tree;
  if (!atLeast) return merges.map(() => false);
  const n = tree.labels.length;
  const { order, start, size } = leafOrder(tree);
  const counts = new Int32Array((n + 1) ** 2);
  const before = (a: number, b: number): number => counts[a * (n + 1) + b];
  for (let a = 1; a <= n; a++) {
    for (let b = 1, inRow = 0; b <= n; b++) {
      inRow += atLeast[order[a - 1] * n + order[b - 1]];
      counts[a * (n + 1) + b] = before(a - 1, b) + inRow;
    }
  }
  /** The marked pairs with one language under each node. */
  function between(one: number, other: number): number {
    const [a, b, endA, endB] = [start[one], start[other], start[one] + size[one], start[other] + size[other]];
    return before(endA, endB) - before(a, endB) - before(endA, b) + before(a, b);
  }
  const below = merges.map(({ left, right }) => between(left, right) > 0);
  if (!merges[0].lengths) return below;

  const root = n + merges.length - 1;
  const rests = merges.map(() => false);
  merges.forEach(({ left, right }, k) => {
    for (const [node, sibling] of [
      [left, right],
      [right, left],
    ]) {
      if (node < n) continue;
      // The last merge is no fork: its two sides are the ends of one branch.
      const above =
        n + k === root
          ? sibling >= n && below[sibling - n]
          : between(sibling, root) > between(sibling, n + k);
      rests[node - n] = below[node - n] && above;
    }
  });
  return rests;
}
