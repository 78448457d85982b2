import { firstRepeat } from '../arrays.ts';
import { InputError } from '../errors.ts';
import { quote } from '../wording.ts';

/** A labelled square matrix, row by row. */
export interface Matrix {
  labels: string[];
  values: Float64Array;
}

declare const checked: unique symbol;

/** Two or more distinct labels; finite, non-negative and symmetric values; a zero diagonal. */
export type DistanceMatrix = Matrix & { readonly [checked]: true };

export function checkLabels(labels: readonly string[]): void {
  if (labels.length < 2) {
    const found = labels.length ? `only ${quote(labels[0])}` : 'none';
    throw new InputError(`A tree needs at least two languages, and there is ${found}.`);
  }
  const repeated = firstRepeat(labels);
  if (repeated !== undefined) throw new InputError(`Two languages are both called ${quote(repeated)}.`);
}

/** The only way to a DistanceMatrix, so that nothing downstream checks again. `between` gets i < j. */
export function distanceMatrix(labels: string[], between: (i: number, j: number) => number): DistanceMatrix {
  checkLabels(labels);
  const size = labels.length;
  const values = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++) {
      const distance = between(i, j);
      if (!(distance >= 0 && distance < Infinity)) {
        throw new InputError(
          `The distance between ${quote(labels[i])} and ${quote(labels[j])} is ${distance}; it must be a number, 0 or more.`,
        );
      }
      values[i * size + j] = values[j * size + i] = distance;
    }
  }
  return { labels, values } as DistanceMatrix;
}
