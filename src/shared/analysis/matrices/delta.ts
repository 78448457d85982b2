import { sum } from '../../arrays.ts';
import { spread } from './correlation.ts';
import type { DistanceMatrix } from './matrix.ts';
import { forQuartets } from './quartets.ts';

/** Both scores are 0 for distances that fit a tree. */
export interface Treelikeness {
  delta: number;
  qResidual: number;
  /** By row. */
  deltas: number[];
  qResiduals: number[];
  quartets: number;
  sampled: boolean;
}

/**
 * The delta score (Holland et al. 2002) and Q-residual (Gray, Bryant & Greenhill 2010). With a quartet's three
 * sums m1 >= m2 >= m3, they are (m1 - m2) / (m1 - m3), or 0 for a star, and (m1 - m2)² over the squared mean distance.
 */
export function treelikeness({ labels, values }: DistanceMatrix, seed: number): Treelikeness | null {
  const n = labels.length;
  if (n < 4) return null;
  const mean = spread(values, n).mean || 1;
  /** By row: quartets, deltas, residuals. */
  const totals = new Float64Array(3 * n);
  const credit = (row: number, delta: number, residual: number): void => {
    totals[row]++;
    totals[n + row] += delta;
    totals[2 * n + row] += residual;
  };
  const sampled = forQuartets(n, seed, (a, b, c, d) => {
    const x = values[a * n + b] + values[c * n + d];
    const y = values[a * n + c] + values[b * n + d];
    const z = values[a * n + d] + values[b * n + c];
    const most = Math.max(x, y, z);
    const least = Math.min(x, y, z);
    const gap = Math.max(0, 2 * most + least - x - y - z);
    const delta = most - least > 1e-7 * mean ? gap / (most - least) : 0;
    const residual = (gap / mean) ** 2;
    credit(a, delta, residual);
    credit(b, delta, residual);
    credit(c, delta, residual);
    credit(d, delta, residual);
  });
  const [counts, deltas, residuals] = [0, 1, 2].map((k) => [...totals.subarray(k * n, (k + 1) * n)]);
  return {
    delta: sum(deltas) / sum(counts),
    qResidual: sum(residuals) / sum(counts),
    deltas: deltas.map((total, row) => total / counts[row]),
    qResiduals: residuals.map((total, row) => total / counts[row]),
    quartets: sum(counts) / 4,
    sampled,
  };
}
