import type { Support } from '../analysis/trees/clade-tally.ts';
import type { PivotTest } from '../sources/syntax/resampling.ts';

export interface TestResult extends Support {
  /** The mean support that the same test gives to data without any history, where the test measures that. */
  baseline?: number | null;
  /** How many replicates were drawn again because some pair had nothing to compare. */
  redrawn?: number;
}

/** What each test of a tree found. A source says which tests it has, and what they mean for its data. */
export interface Tests {
  /** The values that an imported tree came with. */
  given?: TestResult;
  letters?: TestResult;
  bootstrap?: TestResult;
  pivots?: PivotTest;
  sixColumns?: TestResult;
}
export type TestName = keyof Tests;

/** How many replicates each test is to have. */
export type TestPlan = Partial<Record<TestName, number>>;

/** A join with less support than this is drawn as unresolved. */
export const LEAST_SUPPORT = 0.7;

/** What support gets when it is asked for without a number. */
export const USUAL_REPLICATES = 100;
