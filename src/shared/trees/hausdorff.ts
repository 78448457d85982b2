/**
 * Follows the Hausdorff distances between clusters (the larger of the two directed max-min distances) as
 * they merge. `d` holds the n points' distances above its diagonal. The function returned merges cluster j
 * into i and gives i's distance to every cluster, in n steps.
 */
export function hausdorffDistances(d: Float64Array, n: number): (i: number, j: number) => Float64Array {
  /** Row c, column p: from point p to the nearest member of cluster c. */
  const toNearest = new Float64Array(n * n);
  for (let i = 0; i < n; i++)
    for (let j = i + 1; j < n; j++) toNearest[i * n + j] = toNearest[j * n + i] = d[i * n + j];
  /** Row a, column b: the directed distance from cluster a to cluster b. */
  const directed = toNearest.slice();
  const clusterOf = Int32Array.from({ length: n }, (_, point) => point);
  const distances = new Float64Array(n);

  return (i, j) => {
    distances.fill(0);
    for (let p = 0; p < n; p++) {
      if (clusterOf[p] === j) clusterOf[p] = i;
      toNearest[i * n + p] = Math.min(toNearest[i * n + p], toNearest[j * n + p]);
      distances[clusterOf[p]] = Math.max(distances[clusterOf[p]], toNearest[i * n + p]);
    }
    for (let k = 0; k < n; k++) {
      directed[k * n + i] = distances[k];
      directed[i * n + k] = Math.max(directed[i * n + k], directed[j * n + k]);
      distances[k] = Math.max(distances[k], directed[i * n + k]);
    }
    return distances;
  };
}
