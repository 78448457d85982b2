import { distanceMatrix, type DistanceMatrix, type Matrix } from './matrix.ts';
import { upperProbit } from './probit.ts';

/** Row A, column B holds the share of A's samples that were taken for B. */
export interface ErrorMatrix extends Matrix {
  /** Each language's number of independent samples, which sets how small an error can be measured. */
  independent: number[];
}

export const ERROR_DISTANCES = ['inverse', 'dprime', 'log'] as const;
export type ErrorDistance = (typeof ERROR_DISTANCES)[number];

const FORMULAS: Record<ErrorDistance, (error: number) => number> = {
  /** Mariano, Parisi & Pascazio, eq. 11. */
  inverse: (error) => 1 / error - 1,
  /** Signal detection theory's d'. */
  dprime: (error) => (error >= 0.5 ? 0 : 2 * upperProbit(error)),
  log: (error) => (error >= 0.5 ? 0 : -Math.log(2 * error)),
};

/** Takes over `values` and fills its diagonal with each language's share of right answers. */
export function errorMatrix(labels: string[], values: Float64Array, independent: number[]): ErrorMatrix {
  const size = labels.length;
  for (let i = 0; i < size; i++) {
    let total = 0;
    for (let j = 0; j < size; j++) if (j !== i) total += values[i * size + j];
    values[i * size + i] = 1 - total / (size - 1);
  }
  return { labels, values, independent };
}

const errorFloor = ({ independent }: ErrorMatrix, i: number, j: number): number =>
  0.5 / (independent[i] + independent[j]);

const meanError = ({ labels: { length }, values }: ErrorMatrix, i: number, j: number): number =>
  (values[i * length + j] + values[j * length + i]) / 2;

/** Whether a pair was confused too rarely to measure, so that its distance is only "at least". */
export const isAtFloor = (errors: ErrorMatrix, i: number, j: number): boolean =>
  i !== j && meanError(errors, i, j) <= errorFloor(errors, i, j);

export function errorsToDistances(errors: ErrorMatrix, formula: ErrorDistance): DistanceMatrix {
  const convert = FORMULAS[formula];
  const size = errors.labels.length;
  let atLeast: Uint8Array | undefined;
  const distances = distanceMatrix(errors.labels, (i, j) => {
    if (isAtFloor(errors, i, j)) {
      atLeast ??= new Uint8Array(size * size);
      atLeast[i * size + j] = atLeast[j * size + i] = 1;
    }
    return convert(Math.max(meanError(errors, i, j), errorFloor(errors, i, j)));
  });
  return atLeast ? { ...distances, atLeast } : distances;
}

/** The paper's eq. 1, 1/e - 1 in each direction. Its diagonal is each language's size. */
export function unsymmetrisedDistances(errors: ErrorMatrix): Matrix {
  const size = errors.labels.length;
  const values = errors.values.map((error, cell) =>
    FORMULAS.inverse(Math.max(error, errorFloor(errors, Math.floor(cell / size), cell % size))),
  );
  return { labels: errors.labels, values };
}
