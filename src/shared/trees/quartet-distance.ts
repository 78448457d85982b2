import { forQuartets } from '../matrices/quartets.ts';
import { pathLengths } from './path-lengths.ts';
import type { Tree } from './tree.ts';

export interface QuartetDistance {
  /** Null if the reference resolves none. */
  distance: number | null;
  resolved: number;
  sampled: boolean;
}

/**
 * The generalised quartet distance (Pompei, Loreto & Tria 2011): of the quartets that the reference resolves,
 * the share that `tree` doesn't resolve the same way. The two have the same rows.
 */
export function quartetDistance(tree: Tree, reference: Tree, seed: number): QuartetDistance {
  const n = tree.labels.length;
  const [ours, theirs] = [tree, reference].map((which) => Int16Array.from(pathLengths(which, () => 1)));
  /** Which pairing has the shortest two paths; 0 for a star. */
  function shape(edges: Int16Array, a: number, b: number, c: number, d: number): number {
    const x = edges[a * n + b] + edges[c * n + d];
    const y = edges[a * n + c] + edges[b * n + d];
    return x < y ? 1 : y < x ? 2 : edges[a * n + d] + edges[b * n + c] < x ? 3 : 0;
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
