import { sum } from '../../arrays.ts';
import { rowsOf, talliersLike } from './distances.ts';
import { findConflicts, type Conflict } from './conflicts.ts';
import { featureColumns, featureCount, standOf } from './features.ts';
import { findViolations, type Violation } from './implications.ts';
import { UNDEFINED, type SyntaxTable } from './table.ts';

/** Languages are given by their rows. A feature with several states counts as one parameter. */
export interface Audit {
  /** The sum of |x - 1/2|, which is at most half the number of parameters. */
  consistency: number[];
  unknown: number[];
  identical: number[][];
  /** The pairs with fewer than `few` parameters defined in both, fewest first, as far as MOST_LISTED. */
  sparse: { rows: [number, number]; defined: number }[];
  sparseCount: number;
  few: number;
  violations: Violation[];
  violationCount: number;
  /** All that merges have left unsettled. */
  conflicts: Conflict[];
}

type Rows = ReturnType<typeof rowsOf>;

const MOST_LISTED = 200;

/** A cell for each feature. One of several states is as far from undefined as its stand is, and which way doesn't matter here. */
function byFeature(rows: Rows, features: number[][]): Rows {
  if (features.every(({ length }) => length === 1)) return rows;
  return rows.map((values) =>
    features.map((columns) => {
      const stand = standOf(values, columns);
      return stand && UNDEFINED + sum(stand) / 2;
    }),
  );
}

export function audit(table: SyntaxTable): Audit {
  const cells = rowsOf(table);
  const rows = byFeature(cells, featureColumns(table.parameters));
  const few = Math.ceil(featureCount(table.parameters) / 5);
  const twins = new Map<string, number[]>();
  cells.forEach((values, row) => twins.set(String(values), [...(twins.get(String(values)) ?? []), row]));

  const byCount = Array.from({ length: few }, (): Audit['sparse'] => []);
  let sparseCount = 0;
  const tallier = rows.length > 1 ? talliersLike(rows)(rows) : undefined;
  for (let i = 0; tallier && i < rows.length; i++) {
    const { defined } = tallier(i);
    for (let j = i + 1; j < rows.length; j++) {
      if (defined[j] >= few) continue;
      sparseCount++;
      if (byCount[defined[j]].length < MOST_LISTED)
        byCount[defined[j]].push({ rows: [i, j], defined: defined[j] });
    }
  }
  const violations = findViolations(table);
  return {
    consistency: rows.map((values) => sum(values.map((value) => Math.abs((value ?? UNDEFINED) - UNDEFINED)))),
    unknown: rows.map((values) => values.filter((value) => value === null).length),
    identical: [...twins.values()].filter(({ length }) => length > 1),
    sparse: byCount.flat().slice(0, MOST_LISTED),
    sparseCount,
    few,
    violations: violations.slice(0, MOST_LISTED),
    violationCount: violations.length,
    conflicts: findConflicts(table),
  };
}
