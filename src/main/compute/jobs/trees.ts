import { cluster, type Clustering } from '../../../shared/analysis/trees/clustering.ts';
import type { TreeMethod } from '../../../shared/analysis/trees/tree-methods.ts';
import type { DistanceMatrix } from '../../../shared/analysis/matrices/matrix.ts';
import { sparingly } from './news.ts';

let tell: (share: number) => void = () => {};

export const hearOfTrees = (listener: typeof tell): void => void (tell = listener);

/** Builds a run's trees, in whichever job, and tells main how far a long one has got. */
export function clusterAloud(distances: DistanceMatrix, method: TreeMethod): Clustering {
  const clustering = cluster(distances, method, sparingly(tell));
  tell(1);
  return clustering;
}
