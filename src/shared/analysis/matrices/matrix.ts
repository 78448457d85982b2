import { firstRepeat } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { quote } from '../../wording.ts';

/** A labelled square matrix, row by row. */
export interface Matrix {
  labels: string[];
  values: Float64Array;
}

declare const checked: unique symbol;

/** Two or more distinct labels; finite, non-negative and symmetric values; a zero diagonal. */
export type DistanceMatrix = Matrix & {
  readonly [checked]: true;
  /** By cell: 1 where the distance was too great to measure, and is only a lower bound. */
  atLeast?: Uint8Array;
};

export function checkLabels(labels: readonly string[]): void {
  if (labels.length < 2) {
    const found = labels.length ? `only ${quote(labels[0])}` : 'none';
    throw new InputError(`A tree needs at least two languages, and there is ${found}.`);
  }
  const repeated = firstRepeat(labels);
  if (repeated !== undefined) throw new InputError(`Two languages are both called ${quote(repeated)}.`);
}

/** Mirrored a tile at a time, so that the writes down a column stay in cache. */
const TILE = 32;

/** The only way to a DistanceMatrix, so that nothing downstream checks again. `values` are filled above the diagonal alone. */
export function mirrored(labels: string[], values: Float64Array): DistanceMatrix {
  checkLabels(labels);
  const size = labels.length;
  for (let top = 0; top < size; top += TILE) {
    for (let j = top + 1; j < size; j++) {
      for (let i = top, end = Math.min(j, top + TILE); i < end; i++) {
        const distance = (values[j * size + i] = values[i * size + j]);
        if (distance >= 0 && distance < Infinity) continue;
        throw new InputError(
          `The distance between ${quote(labels[i])} and ${quote(labels[j])} is ${distance}; it must be a number, 0 or more.`,
        );
      }
    }
  }
  return { labels, values } as DistanceMatrix;
}

/** `fill` writes the distances above the diagonal of the array that it is given. */
export function distancesAbove(labels: string[], fill: (values: Float64Array) => void): DistanceMatrix {
  checkLabels(labels);
  const values = new Float64Array(labels.length ** 2);
  fill(values);
  return mirrored(labels, values);
}

/** `between` gets i < j. */
export const distanceMatrix = (labels: string[], between: (i: number, j: number) => number): DistanceMatrix =>
  distancesAbove(labels, (values) => {
    const size = labels.length;
    for (let i = 0; i < size; i++) for (let j = i + 1; j < size; j++) values[i * size + j] = between(i, j);
  });

/** These rows, in this order. */
export function submatrix({ labels, values }: DistanceMatrix, rows: readonly number[]): DistanceMatrix {
  return distanceMatrix(
    rows.map((row) => labels[row]),
    (i, j) => values[rows[i] * labels.length + rows[j]],
  );
}

/** The pairs, as rows, whose distance is only "at least". */
export function pairsAtLeast({ labels: { length: size }, atLeast }: DistanceMatrix): [number, number][] {
  const pairs: [number, number][] = [];
  for (let i = 0; atLeast && i < size; i++)
    for (let j = i + 1; j < size; j++) if (atLeast[i * size + j]) pairs.push([i, j]);
  return pairs;
}
