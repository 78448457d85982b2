import type { Matrix } from '../analysis/matrices/matrix.ts';
import { writeDelimited } from './cells.ts';

export const matrixSheet = ({ labels, values }: Matrix): (string | number)[][] => [
  ['', ...labels],
  ...labels.map((label, row) => [label, ...values.subarray(row * labels.length, (row + 1) * labels.length)]),
];

/** Square, at full precision. */
export function writeMatrixTable({ labels, values }: Matrix, separator = '\t'): string {
  const size = labels.length;
  const cells = labels.map((label) => writeDelimited([[label]], separator).slice(0, -1));
  const rows = cells.map(
    (label, i) => `${label}${separator}${values.subarray(i * size, (i + 1) * size).join(separator)}\n`,
  );
  return `${['', ...cells].join(separator)}\n${rows.join('')}`;
}
