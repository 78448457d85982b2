import {
  eachPair,
  fillPairs,
  measureOf,
  pairValues,
  steinhaus,
  talliersLike,
  taxicabSum,
  type PublishedDistance,
  type Rows,
} from './distances.ts';
import type { Measurer } from './feature-sums.ts';
import { pivotDistances } from './pivot-distances.ts';

function transformRow(
  out: Float64Array,
  taxicab: Float64Array,
  offset: number,
  from: number,
  toPivot: Float64Array,
): void {
  for (let j = from; j < toPivot.length; j++) out[offset + j] = steinhaus(taxicab[offset + j], toPivot[j]);
}

/** A published distance on a table whose every feature is one column. Its terms are never rounded. */
export function columnMeasurer(table: Rows, distance: PublishedDistance, pivot: number[] | null): Measurer {
  const size = table.length;
  const talliers = talliersLike(table);
  const toPivot = pivotDistances(size, table[0].length);
  let rows = table;
  /** Set while `toPivot` holds `rows`. */
  let taxicab: Float64Array | undefined;
  return {
    fill(out, drawn) {
      taxicab = undefined;
      const cells = drawn ? rows.map((values) => drawn.map((column) => values[column])) : rows;
      const from = pivot && drawn ? drawn.map((column) => pivot[column]) : pivot;
      return fillPairs(out, cells, talliers(cells), measureOf(distance, cells, from, toPivot));
    },
    fillFrom(out, other) {
      if (!taxicab) {
        taxicab = pairValues(rows, eachPair(taxicabSum));
        toPivot.load(rows);
      }
      toPivot.pivot.set(other);
      toPivot.measure();
      for (let i = 0; i < size; i++) transformRow(out, taxicab, i * size, i + 1, toPivot.ofRow(i));
    },
    shuffle(random) {
      const columns = table[0].map((_, column) => random.shuffle(table.map((values) => values[column])));
      rows = table.map((_, row) => columns.map((values) => values[row]));
      taxicab = undefined;
    },
  };
}
