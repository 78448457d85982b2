import { sum } from '../arrays.ts';
import type { DistanceMatrix } from '../matrices/matrix.ts';
import { forJoinedPairs, leafOrder, TIE, type Dendrogram } from './dendrogram.ts';

/**
 * The correlation, over all pairs, between a distance and the height at which the tree joins the pair
 * (Sokal & Rohlf 1962). Null where either is constant, as with two languages.
 */
export function copheneticCorrelation({ labels, values }: DistanceMatrix, tree: Dendrogram): number | null {
  const n = labels.length;
  const { size } = leafOrder(tree);
  const pairsJoined = tree.merges.map(({ left, right }) => size[left] * size[right]);
  const pairs = (n * (n - 1)) / 2;
  const meanHeight = sum(tree.merges.map(({ height }, k) => height * pairsJoined[k])) / pairs;
  let meanDistance = 0;
  for (let cell = 0; cell < values.length; cell++) meanDistance += values[cell];
  meanDistance /= 2 * pairs;

  const heights = Float64Array.from(tree.merges, ({ height }) => height - meanHeight);
  const sums = new Float64Array(3);
  forJoinedPairs(tree, (i, j, k) => {
    const distance = values[i * n + j] - meanDistance;
    sums[0] += distance * heights[k];
    sums[1] += distance * distance;
    sums[2] += heights[k] * heights[k];
  });
  const constant = pairs * (TIE * meanDistance) ** 2;
  return sums[1] > constant && sums[2] > constant ? sums[0] / Math.sqrt(sums[1] * sums[2]) : null;
}
