// A result's tests, as summaries and tables.
import { meanSupport } from '../analysis/trees/clade-tally.ts';
import { isBuilt } from '../analysis/trees/tree-methods.ts';
import { writeDelimited } from '../formats/cells.ts';
import { PIVOT_CLASSES } from '../sources/syntax/draws.ts';
import type { PivotTest } from '../sources/syntax/resampling.ts';
import type { Result } from './result.ts';
import { cladeSupport } from './shown-tree.ts';
import type { TestResult } from './tests.ts';

/** Columns for the pivots and the bootstrap are always there, and first, so that a script can count on their places. */
export function supportTable(result: Result, labels: string[]): string {
  const others = result.tests.filter((test) => test !== 'pivots' && test !== 'bootstrap');
  const rows = cladeSupport(result, labels).map((clade) => [
    clade.members.join(', '),
    clade.pivots,
    ...PIVOT_CLASSES.map((_, group) => clade.byClass?.[group]),
    clade.bootstrap,
    clade.support,
    ...others.map((test) => clade[test]),
  ]);
  return writeDelimited(
    [
      ['clade', 'pivots', ...PIVOT_CLASSES, 'bootstrap', 'support', ...others],
      ...rows.map((row) => row.map((cell) => cell ?? '')),
    ],
    '\t',
  );
}

export const pivotTable = ({ distances, classOf }: PivotTest): string =>
  writeDelimited(
    [
      ['pivot', 'class', 'robinson_foulds'],
      ...distances.map((distance, k) => [k + 1, PIVOT_CLASSES[classOf[k]], distance]),
    ],
    '\t',
  );

/** A test without its clades and trees. */
export interface TestSummary {
  replicates: number;
  meanSupport: number | null;
  baseline: number | null;
  redrawn?: number;
  classes?: { name: string; count: number; meanRobinsonFoulds: number | null; meanSupport: number | null }[];
}

/** The two sides of neighbour joining's last join are one split. This is the merge of one of them, or negative. */
function repeatedSplit({ joined, view }: Result): number {
  const last = isBuilt(view.linkage) && joined?.merges.at(-1);
  return last ? Math.min(last.left, last.right) - joined!.labels.length : -1;
}

/** Each split of an unrooted tree counts once in the means. */
export function summariseTest(test: TestResult | PivotTest, result: Result): TestSummary {
  const repeated = repeatedSplit(result);
  const mean = (shares: (number | null)[]): number | null =>
    meanSupport(shares.filter((_, merge) => merge !== repeated));
  const { replicates, shares, baseline = null } = test;
  const summary = { replicates, meanSupport: mean(shares), baseline };
  if (!('classes' in test)) return { ...summary, redrawn: test.redrawn ?? 0 };
  const classes = test.classes.map(({ count, shares, meanDistance }, group) => ({
    name: PIVOT_CLASSES[group],
    count,
    meanRobinsonFoulds: meanDistance,
    meanSupport: mean(shares),
  }));
  return { ...summary, classes };
}
