// The tree step. It takes distances, with their "at least" marks, and knows nothing of where they came from.
import { correlation } from '../matrices/correlation.ts';
import type { DistanceMatrix } from '../matrices/matrix.ts';
import { copheneticCorrelation } from './cophenetic.ts';
import type { Dendrogram } from './dendrogram.ts';
import { buildTree } from './linkage.ts';
import { pathLengths } from './path-lengths.ts';
import type { Progress } from './tree-builder.ts';
import { isRooted, type TreeMethod } from './tree-methods.ts';
import { toTree } from './tree.ts';

export interface Clustering {
  /** What a cut is made in. An unrooted tree has no heights to cut at, so beside one this is by average linkage. */
  tree: Dendrogram;
  /** The unrooted tree, if the method makes one. */
  joined?: Dendrogram;
  /** The fit of the tree that is shown: how its heights, or else its path lengths, correlate with the distances. */
  cophenetic: number | null;
}

export function cluster(distances: DistanceMatrix, method: TreeMethod, tell?: Progress): Clustering {
  const tree = buildTree(distances, method, tell);
  if (isRooted(method)) return { tree, cophenetic: copheneticCorrelation(distances, tree) };
  return {
    tree: buildTree(distances, 'average'),
    joined: tree,
    cophenetic: correlation(distances.values, pathLengths(toTree(tree)), tree.labels.length),
  };
}

export const shownMerges = ({ joined, tree }: Clustering): Dendrogram => joined ?? tree;
