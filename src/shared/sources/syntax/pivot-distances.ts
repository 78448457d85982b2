import { workspace } from '../../kernels/workspace.ts';
import type { Value } from './table.ts';

export interface PivotDistances {
  /** The pivot, to be written before `measure`. */
  pivot: Float64Array;

  load(rows: readonly (readonly Value[])[]): void;
  measure(): void;
  /** d(x, z) + d(y, z) of language i with each later one, over the positions known in both. The array is reused. */
  ofRow(i: number): Float64Array;
}

/** The taxicab distances to a pivot of the languages of any table of this size. */
export function pivotDistances(size: number, parameters: number): PivotDistances {
  const width = (parameters + 3) & ~3;
  const space = workspace({
    cells: size * width,
    gaps: size * width,
    pivot: width,
    totals: size,
    sums: size,
  });
  const { cells, gaps, pivot, totals, sums } = space;
  let unknown: number[][] | undefined;
  return {
    pivot: pivot.subarray(0, parameters),
    load(rows) {
      rows.forEach((values, row) =>
        values.forEach((value, column) => (cells[row * width + column] = value ?? NaN)),
      );
      unknown = rows.some((values) => values.includes(null))
        ? rows.map((values) => values.flatMap((value, column) => (value === null ? column : [])))
        : undefined;
    },
    measure: () =>
      space.gapsToPivot(cells.byteOffset, size, width, pivot.byteOffset, gaps.byteOffset, totals.byteOffset),
    ofRow(i) {
      const own = totals[i];
      for (let j = i + 1; j < size; j++) sums[j] = own + totals[j];
      for (let j = i + 1; unknown && j < size; j++) {
        for (const column of unknown[j]) sums[j] -= gaps[i * width + column];
        for (const column of unknown[i]) sums[j] -= gaps[j * width + column];
      }
      return sums;
    },
  };
}
