import { forQuartets } from '../matrices/quartets.ts';
import { foldTree, leavesUnder, type Tree } from './tree.ts';

export interface QuartetDistance {
  /** Null if the reference resolves none. */
  distance: number | null;
  resolved: number;
  sampled: boolean;
}

/** How deep two leaves' last common ancestor lies: the least of that for the neighbours between them, from a sparse table. */
function ancestorDepths(tree: Tree): (a: number, b: number) => number {
  const n = tree.labels.length;
  const place = new Int32Array(n);
  leavesUnder(tree).forEach((row, k) => (place[row] = k));
  const depth = new Int32Array(tree.nodes.length);
  for (let node = depth.length - 1; node >= n; node--)
    for (const child of tree.nodes[node].children) depth[child] = depth[node] + 1;
  const levels = 32 - Math.clz32(n);
  const least = new Int32Array(levels * n);
  foldTree(
    tree,
    (row) => place[row],
    (lasts, node) => {
      for (const last of lasts.slice(0, -1)) least[last] = depth[node];
      return lasts.at(-1)!;
    },
  );
  for (let k = n; k < least.length; k++)
    least[k] = Math.min(least[k - n], least[k - n + 2 ** (Math.floor(k / n) - 1)]);
  return (a, b) => {
    const from = Math.min(place[a], place[b]);
    const to = Math.max(place[a], place[b]);
    const level = 31 - Math.clz32(to - from);
    return Math.min(least[level * n + from], least[level * n + to - (1 << level)]);
  };
}

/**
 * The generalised quartet distance (Pompei, Loreto & Tria 2011): of the quartets that the reference resolves,
 * the share that `tree` doesn't resolve the same way. The two have the same rows.
 */
export function quartetDistance(tree: Tree, reference: Tree, seed: number): QuartetDistance {
  const n = tree.labels.length;
  const [ours, theirs] = [tree, reference].map(ancestorDepths);
  /** Which pairing has the deepest ancestors, and so the shortest two paths; 0 for a star. */
  function shape(depth: typeof ours, a: number, b: number, c: number, d: number): number {
    const x = depth(a, b) + depth(c, d);
    const y = depth(a, c) + depth(b, d);
    return x > y ? 1 : y > x ? 2 : depth(a, d) + depth(b, c) > x ? 3 : 0;
  }
  let [resolved, different] = [0, 0];
  const sampled = forQuartets(n, seed, (a, b, c, d) => {
    const wanted = shape(theirs, a, b, c, d);
    if (wanted === 0) return;
    resolved++;
    if (shape(ours, a, b, c, d) !== wanted) different++;
  });
  return { distance: resolved ? different / resolved : null, resolved, sampled };
}
