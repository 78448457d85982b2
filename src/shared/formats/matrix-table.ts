import type { Matrix } from '../analysis/matrices/matrix.ts';
import { writeDelimited } from './cells.ts';

export const matrixSheet = ({ labels, values }: Matrix): (string | number)[][] => [
  ['', ...labels],
  ...labels.map((label, row) => [label, ...values.subarray(row * labels.length, (row + 1) * labels.length)]),
];

/** Square, at full precision. */
export function* matrixLines({ labels, values }: Matrix, separator = '\t'): Generator<string> {
  const size = labels.length;
  const cells = labels.map((label) => writeDelimited([[label]], separator).slice(0, -1));
  yield `${['', ...cells].join(separator)}\n`;
  for (const [i, label] of cells.entries())
    yield `${label}${separator}${values.subarray(i * size, (i + 1) * size).join(separator)}\n`;
}

export const writeMatrixTable = (matrix: Matrix, separator?: string): string =>
  [...matrixLines(matrix, separator)].join('');
