import type { Matrix } from '../analysis/matrices/matrix.ts';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { formatCount } from '../wording.ts';

/** A matrix as it was written down: an empty cell is NaN. */
export interface WrittenMatrix extends Matrix {
  /** The line of each row, for messages. */
  lines: number[];
  /** That of each cell, where a row has no one line. */
  lineOf?(row: number, column: number): number | undefined;
  percentSigns?: boolean;
  /** What the reader took for granted. */
  remarks?: string[];
}

export function checkSize(size: number): void {
  if (size > LIMITS.languages)
    throw new InputError(
      `It has ${formatCount(size)} languages; the limit is ${formatCount(LIMITS.languages)}.`,
    );
}

export function emptyCells(size: number): Float64Array {
  checkSize(size);
  return new Float64Array(size * size).fill(NaN);
}

/** What people and programs write in the half that they leave empty. */
export const isBlank = (cell: string): boolean => /^(|[-–—.?]|--|na|nan|<na>|#n\/a)$/i.test(cell);

export function withoutLanguages(matrix: WrittenMatrix, isOmitted: (row: number) => boolean): WrittenMatrix {
  const { labels, values, lines, lineOf } = matrix;
  const kept = labels.flatMap((_, row) => (isOmitted(row) ? [] : row));
  if (kept.length === labels.length) return matrix;
  return {
    ...matrix,
    labels: kept.map((row) => labels[row]),
    values: emptyCells(kept.length).map(
      (_, at) => values[kept[Math.floor(at / kept.length)] * labels.length + kept[at % kept.length]],
    ),
    lines: kept.map((row) => lines[row]),
    lineOf: lineOf && ((i, j) => lineOf(kept[i], kept[j])),
  };
}
