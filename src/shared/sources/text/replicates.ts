import { CladeTally, type Support } from '../../analysis/trees/clade-tally.ts';
import type { Dendrogram } from '../../analysis/trees/dendrogram.ts';
import { rowsByLabel, treeBuilder } from '../../analysis/trees/linkage.ts';
import type { TreeMethod } from '../../analysis/trees/tree-methods.ts';
import { Random } from '../../random.ts';

export interface Replicates {
  linkage: TreeMethod;
  seed: number;
  replicates: number;
}

/** How often the clades of `tree` recur. `next` gives a replicate's distances, of which the upper half is read. */
export function tallyReplicates(
  { linkage, replicates }: Replicates,
  tree: Dendrogram,
  next: (replicate: number) => Float64Array,
): Support {
  const n = tree.labels.length;
  const rows = rowsByLabel(tree.labels);
  const builder = treeBuilder(rows, linkage);
  const tally = new CladeTally(tree);
  for (let replicate = 0; replicate < replicates; replicate++) {
    const distances = next(replicate);
    for (let i = 0; i < n; i++) {
      for (let j = i + 1; j < n; j++)
        builder.distances[i * n + j] = distances[Math.min(rows[i], rows[j]) * n + Math.max(rows[i], rows[j])];
    }
    tally.add(builder.run());
  }
  return tally.support();
}

/**
 * A letter's weight in each replicate, from the exponential distribution: the Bayesian bootstrap (Rubin 1981).
 * It depends on the letter alone, not on which others the texts have.
 */
export function letterWeights(letter: string, { seed, replicates }: Replicates): Float64Array {
  const random = new Random(seed, 'letters', letter);
  return new Float64Array(replicates).map(() => -Math.log(random.fraction() + 2 ** -33));
}
