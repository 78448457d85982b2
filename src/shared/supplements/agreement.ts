// Whether a rerun found what a supplement says.
import { shownMerges } from '../analysis/trees/clustering.ts';
import { leafOrder, leavesOf } from '../analysis/trees/dendrogram.ts';
import { robinsonFoulds } from '../analysis/trees/splits.ts';
import { toTree } from '../analysis/trees/tree.ts';
import { matrixOf, type MeasuredMatrix } from '../runs/measurement.ts';
import type { TestedClustering } from '../runs/result.ts';
import type { TestName, TestResult } from '../runs/tests.ts';
import type { NetworkErrors } from '../sources/experiment/experiments.ts';
import { plural } from '../wording.ts';

/** What a run found: a matrix and its tree or, in an experiment, each condition's networks. */
export type Findings = TreeFindings | { trainings: NetworkErrors[][] };
export interface TreeFindings {
  measurement: MeasuredMatrix;
  clustering: TestedClustering;
}

export interface Agreement {
  outcome: 'identical' | 'close' | 'different';
  measured: 'error rate' | 'distance';
  /** Over the cells of the matrix, or an experiment's mean errors. Error rates are shares, not percentages. */
  largestDifference: number;
  robinsonFoulds: number | null;
  /** The largest, over the clades that both trees have. */
  supportDifference: number | null;
}

/** What arithmetic alone may change. */
const ROUNDING = 1e-9;
/** What another engine may change, where rounding tips a few samples to the other answer. */
const BETWEEN_ENGINES = { error: 0.005, support: 0.05 };

/** Of two values of one shape; infinite if they differ in more than their numbers. */
function largestDifference(a: unknown, b: unknown): number {
  if (a === b) return 0;
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b);
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return Infinity;
  const [first, second] = [a, b] as Record<string | number, unknown>[];
  const keys = a instanceof Float64Array ? a.keys() : new Set([...Object.keys(a), ...Object.keys(b)]);
  let largest = 0;
  for (const key of keys) largest = Math.max(largest, largestDifference(first[key], second[key]));
  return largest;
}

/** Each condition's mean error in the two directions, as reported and then by epoch. */
const meanErrors = (trainings: NetworkErrors[][]): number[][][] =>
  trainings.map((networks) =>
    [0, 1].map((side) =>
      networks
        .map(({ errors, curves }) => [errors[side], ...curves[side]].map((error) => error / networks.length))
        .reduce((totals, errors) => totals.map((total, k) => total + errors[k])),
    ),
  );

/** Each test's share, by the members of the clade. */
function sharesByClade(clustering: TestedClustering): Map<string, object> {
  const layout = leafOrder(shownMerges(clustering));
  const tests = Object.entries(clustering.support!) as [TestName, TestResult][];
  return new Map(
    clustering.tree.merges.flatMap((_, merge) => {
      if (tests[0][1].shares[merge] === null) return [];
      const members = String(leavesOf(layout, layout.order.length + merge).sort());
      return [[members, Object.fromEntries(tests.map(([test, { shares }]) => [test, shares[merge]]))]];
    }),
  );
}

function supportDifference(...both: TestedClustering[]): number | null {
  if (!both.every(({ support }) => support)) return null;
  const [first, second] = both.map(sharesByClade);
  return Math.max(
    0,
    ...[...first].map(([clade, shares]) => largestDifference(shares, second.get(clade) ?? shares)),
  );
}

function differences(saved: Findings, found: Findings): Omit<Agreement, 'outcome'> {
  if ('trainings' in saved) {
    const means = [saved, found as typeof saved].map(({ trainings }) => meanErrors(trainings));
    return {
      measured: 'error rate',
      largestDifference: largestDifference(means[0], means[1]),
      robinsonFoulds: null,
      supportDifference: null,
    };
  }
  const both = [saved, found as typeof saved];
  const values = both.map(({ measurement }) => matrixOf(measurement).values);
  const trees = both.map(({ clustering }) => toTree(shownMerges(clustering)));
  return {
    measured: 'errors' in saved.measurement ? 'error rate' : 'distance',
    largestDifference: largestDifference(values[0], values[1]),
    robinsonFoulds: robinsonFoulds(trees[0], trees[1]),
    supportDifference: supportDifference(...both.map(({ clustering }) => clustering)),
  };
}

/** `exact` says that the same arithmetic made both, so that every number should come out the same. */
export function compareFindings(saved: Findings, found: Findings, exact: boolean): Agreement {
  const measures = differences(saved, found);
  const overall = largestDifference(saved, found);
  const near =
    !exact &&
    measures.largestDifference <= BETWEEN_ENGINES.error &&
    !measures.robinsonFoulds &&
    (measures.supportDifference ?? 0) <= BETWEEN_ENGINES.support;
  return {
    outcome: overall === 0 ? 'identical' : overall <= ROUNDING || near ? 'close' : 'different',
    ...measures,
  };
}

const VERDICTS = {
  identical: 'The result matches: every number is identical.',
  close: 'The result matches, up to rounding.',
  different: 'The result does not match.',
};

/** The verdict, then its grounds. */
export function describeAgreement({
  outcome,
  measured,
  largestDifference,
  robinsonFoulds,
  supportDifference,
}: Agreement): string[] {
  if (outcome === 'identical') return [VERDICTS.identical];
  const rounded = (value: number): number => Number(value.toPrecision(2));
  const points = (share: number): string => `${rounded(100 * share)} percentage points`;
  const grounds = [
    largestDifference
      ? `The ${measured}s differ by at most ${measured === 'distance' ? rounded(largestDifference) : points(largestDifference)}.`
      : `The ${measured}s are the same.`,
    robinsonFoulds !== null &&
      (robinsonFoulds
        ? `The trees differ in ${plural(robinsonFoulds, 'split')} (the Robinson-Foulds distance).`
        : 'The trees have the same splits.'),
    supportDifference !== null &&
      (supportDifference
        ? `Support differs by at most ${points(supportDifference)}.`
        : 'The shared clades have the same support.'),
    outcome === 'different' &&
      !largestDifference &&
      !robinsonFoulds &&
      !supportDifference &&
      'The difference is in the details, such as the heights of the joins.',
  ];
  return [VERDICTS[outcome], ...grounds.filter((line) => line !== false)];
}
