import { writeDelimited } from '../formats/cells.ts';
import { PIVOT_CLASSES, type PivotTest, type Resampling } from '../sources/syntax/resampling.ts';
import { meanSupport, percentLabel } from '../analysis/trees/clade-tally.ts';
import { leafOrder, leavesOf, type Dendrogram } from '../analysis/trees/dendrogram.ts';
import { formatCount, formatPercent, plural } from '../wording.ts';

export type SupportTest = keyof Resampling;
export const TEST_TITLES: Record<SupportTest, string> = { pivots: 'random pivots', bootstrap: 'bootstrap' };

export const testsIn = (support?: Resampling): SupportTest[] =>
  (['pivots', 'bootstrap'] as const).filter((test) => support?.[test]);

/** By merge: the percentages of these tests, as "98/71". */
export const supportLabels = (
  support: Resampling | undefined,
  tests = testsIn(support),
): (string | undefined)[] =>
  support?.[tests[0]]?.shares.map((share, merge) =>
    share === null ? undefined : tests.map((test) => percentLabel(support[test]!.shares[merge])).join('/'),
  ) ?? [];

export interface CladeSupport {
  members: string[];
  pivots?: number;
  /** α, β, γ and δ. */
  byClass?: (number | null)[];
  bootstrap?: number;
}

export function cladeSupport(tree: Dendrogram, { pivots, bootstrap }: Resampling): CladeSupport[] {
  const layout = leafOrder(tree);
  return (pivots ?? bootstrap)!.shares.flatMap((share, merge) =>
    share === null
      ? []
      : {
          members: leavesOf(layout, tree.labels.length + merge).map((row) => tree.labels[row]),
          pivots: pivots?.shares[merge] ?? undefined,
          byClass: pivots?.classes.map(({ shares }) => shares[merge]),
          bootstrap: bootstrap?.shares[merge] ?? undefined,
        },
  );
}

export const supportTable = (tree: Dendrogram, support: Resampling): string =>
  writeDelimited(
    [
      ['clade', 'pivots', ...PIVOT_CLASSES, 'bootstrap'],
      ...cladeSupport(tree, support).map(({ members, pivots, byClass, bootstrap }) =>
        [members.join(', '), pivots, ...PIVOT_CLASSES.map((_, group) => byClass?.[group]), bootstrap].map(
          (cell) => cell ?? '',
        ),
      ),
    ],
    '\t',
  );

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

export function summariseTest(support: Resampling, test: SupportTest): TestSummary {
  const { replicates, shares, baseline } = support[test]!;
  const summary = { replicates, meanSupport: meanSupport(shares), baseline };
  if (test === 'bootstrap') return { ...summary, redrawn: support.bootstrap!.redrawn };
  const classes = support.pivots!.classes.map(({ count, shares, meanDistance }, group) => ({
    name: PIVOT_CLASSES[group],
    count,
    meanRobinsonFoulds: meanDistance,
    meanSupport: meanSupport(shares),
  }));
  return { ...summary, classes };
}

export function describeTest(
  test: SupportTest,
  { replicates, meanSupport, baseline, redrawn }: TestSummary,
): string {
  const what = plural(replicates, test === 'pivots' ? 'random pivot' : 'bootstrap replicate');
  return [
    meanSupport === null
      ? `${what}: the tree has no clade to test.`
      : `${what} give the clades a mean support of ${formatPercent(meanSupport, 0)}.`,
    baseline !== null && `With every parameter shuffled, the same test gives ${formatPercent(baseline, 0)}.`,
    redrawn && `${formatCount(redrawn)} were drawn again because some pair had nothing to compare.`,
  ]
    .filter(Boolean)
    .join(' ');
}
