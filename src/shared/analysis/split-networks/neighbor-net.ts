import { InputError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { submatrix, type DistanceMatrix } from '../matrices/matrix.ts';
import { rowsByLabel } from '../trees/linkage.ts';
import { formatCount } from '../../wording.ts';
import { circularOrder } from './circular-order.ts';
import { fitSplits, splitDistances, type CircularSplit } from './split-weights.ts';

export interface SplitNetwork {
  labels: string[];
  /** The rows, round the circle. */
  cycle: number[];
  splits: CircularSplit[];
  /** 1 less the squared residuals over the squared distances. */
  fit: number;
}

/** A split lighter than this share of the heaviest is rounding. */
const NEGLIGIBLE = 1e-9;

export function neighborNet(distances: DistanceMatrix): SplitNetwork {
  const { labels } = distances;
  const n = labels.length;
  if (n > LIMITS.networkLanguages) {
    throw new InputError(
      `A split network of ${formatCount(n)} languages would be too slow to fit and too dense to read. The limit is ${LIMITS.networkLanguages}.`,
    );
  }
  const rows = rowsByLabel(labels);
  const cycle = circularOrder(submatrix(distances, rows).values, n).map((place) => rows[place]);
  const { values } = submatrix(distances, cycle);
  const all = fitSplits(values, n);
  const fitted = splitDistances(all, n);
  let [residual, total] = [0, 0];
  for (let i = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++) {
      residual += (values[i * n + j] - fitted[i * n + j]) ** 2;
      total += values[i * n + j] ** 2;
    }
  }
  const heaviest = Math.max(...all.map(({ weight }) => weight));
  return {
    labels,
    cycle,
    splits: all.filter(({ weight }) => weight > NEGLIGIBLE * heaviest),
    fit: total ? 1 - residual / total : 1,
  };
}
