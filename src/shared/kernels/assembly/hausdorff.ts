// The Hausdorff distance between clusters is the larger of their two directed max-min distances.
// `points` holds: by cluster, each point's distance to its nearest member; the directed distance from each
// cluster to each; the latest merged cluster's distances; each point's cluster.
import { get, getIndex, put, putIndex } from './arrays';

export function startHausdorff(d: usize, n: usize, points: usize): void {
  for (let i: usize = 0; i < n; i++) {
    for (let j: usize = 0; j < n; j++)
      put(points, i * n + j, i === j ? 0 : get(d, min(i, j) * n + max(i, j)));
    putIndex(points + (2 * n + 1) * n * 8, i, i);
  }
  memory.copy(points + n * n * 8, points, n * n * 8);
}

/** Merges cluster j into i in n steps, and returns the array of i's distances. */
export function joinHausdorff(n: usize, points: usize, i: usize, j: usize): usize {
  const directed = points + n * n * 8;
  const distances = directed + n * n * 8;
  const clusterOf = distances + n * 8;
  memory.fill(distances, 0, n * 8);
  for (let p: usize = 0; p < n; p++) {
    if (getIndex(clusterOf, p) === j) putIndex(clusterOf, p, i);
    const nearest = min(get(points, i * n + p), get(points, j * n + p));
    put(points, i * n + p, nearest);
    put(distances, getIndex(clusterOf, p), max(get(distances, getIndex(clusterOf, p)), nearest));
  }
  for (let k: usize = 0; k < n; k++) {
    const outward = max(get(directed, i * n + k), get(directed, j * n + k));
    put(directed, k * n + i, get(distances, k));
    put(directed, i * n + k, outward);
    put(distances, k, max(get(distances, k), outward));
  }
  return distances;
}
