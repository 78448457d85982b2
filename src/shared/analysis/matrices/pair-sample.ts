import { Random } from '../../random.ts';
import type { DistanceMatrix } from './matrix.ts';

export interface PairPoint {
  rows: [number, number];
  point: [number, number];
}

const MOST_POINTS = 5000;

/** Pairs of rows with their values in two matrices: all of them, or a sample of MOST_POINTS. */
export function pairSample([x, y]: DistanceMatrix[], seed: number): PairPoint[] {
  const n = x.labels.length;
  const random = new Random(seed, 'scatter');
  const points: PairPoint[] = [];
  for (let i = 0, left = (n * (n - 1)) / 2; i < n; i++) {
    for (let j = i + 1; j < n; j++, left--) {
      if (random.below(left) < MOST_POINTS - points.length)
        points.push({ rows: [i, j], point: [x.values[i * n + j], y.values[i * n + j]] });
    }
  }
  return points;
}
