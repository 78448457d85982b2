import { shownMerges } from '../../shared/analysis/trees/clustering.ts';
import { InputError, settle } from '../../shared/errors.ts';
import { describeLostOutgroup } from '../../shared/reporting/tree.ts';
import type { Result, TestedClustering } from '../../shared/runs/result.ts';
import type { Run } from '../../shared/runs/run.ts';
import { rootedMerges } from '../../shared/runs/shown-tree.ts';
import type { TestName, Tests } from '../../shared/runs/tests.ts';
import type { View, ViewChange } from '../../shared/runs/view.ts';
import { plannedTests, sourceOf } from '../../shared/sources/index.ts';
import type { Context } from '../context.ts';
import { loadClustering, saveClustering } from '../library/results.ts';
import { getRun } from '../library/runs.ts';
import { loadMeasurement, mainSourceOf } from '../sources/index.ts';
import type { TestJob, Work } from '../sources/source.ts';
import { viewOf } from './views.ts';

/** How a result is wanted. Unless it is `tested`, it has just the tests that were made before. */
type Manner = Work & { tested?: boolean };

/** The tests that can be made, or why they can't. */
async function makeTests(
  context: Context,
  run: Run,
  job: TestJob,
  work: Work,
): Promise<{ made?: Tests; shortfall?: string }> {
  try {
    return { made: await mainSourceOf(run.method).test!(context, run, job, work) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { shortfall: `This tree could not be tested. ${error.message}` };
  }
}

/** A measured run's trees and tests under a view. Each is derived once, and kept. */
export async function deriveResult(
  context: Context,
  run: Run,
  view: View,
  { tested = true, ...work }: Manner = {},
): Promise<Result> {
  const { db, compute } = context;
  const measurement = loadMeasurement(db, run);
  const stored = loadClustering(db, run.run, view);
  const { support: earlier, ...clustering }: TestedClustering =
    stored ?? (await compute.run('cluster', { measurement, view }, { signal: work.signal }));

  const plan = plannedTests(run.method, view);
  const planned = Object.keys(plan) as TestName[];
  const hasTest = (tests: Tests | undefined, test: TestName): boolean =>
    tests?.[test]?.replicates === plan[test];
  const lacking = planned.filter((test) => !hasTest(earlier, test));
  const wanted = Object.fromEntries(lacking.map((test) => [test, plan[test]]));
  const { made, shortfall } =
    tested && lacking.length
      ? await makeTests(context, run, { measurement, view, tree: shownMerges(clustering), wanted }, work)
      : {};
  const all: Tests = {
    ...earlier,
    ...Object.fromEntries(made ? lacking.map((test) => [test, made[test]]) : []),
  };
  // A tree that can't be saved can still be shown.
  if (!stored || made)
    await settle(() =>
      saveClustering(db, run.run, view, { ...clustering, support: earlier || made ? all : undefined }),
    );

  const flaw = mainSourceOf(run.method).flaw?.(db, run, measurement);
  const tests = planned.filter((test) => hasTest(all, test));
  return {
    ...clustering,
    measurement: flaw ? { ...measurement, flaw } : measurement,
    view,
    support: tests.length ? Object.fromEntries(tests.map((test) => [test, all[test]])) : undefined,
    tests,
    supportTest: tests[0] === sourceOf(run.method).support ? tests[0] : null,
    pending: !tested && lacking.length > 0,
    shortfalls: shortfall ? [shortfall] : [],
  };
}

/** A finished run under its own view, or with the request's changes to that. */
export async function resultOf(
  context: Context,
  request: ViewChange & { run: string; orMidpoint?: boolean },
  manner?: Manner,
): Promise<{ run: Run; result: Result }> {
  const run = getRun(context.db, request.run);
  if (run.status !== 'finished')
    throw new InputError(`Run ${run.run} has no result yet: it is ${run.status}.`);
  const result = await deriveResult(context, run, viewOf(run, request), manner);
  try {
    if (result.view.outgroup) rootedMerges(result);
  } catch (error) {
    // An outgroup that was asked for is refused here, and not in the middle of a figure. A remembered one gives way.
    if ((request.outgroup && !request.orMidpoint) || !(error instanceof InputError)) throw error;
    result.shortfalls.push(describeLostOutgroup(run, result.view));
    result.view = { ...result.view, outgroup: undefined };
  }
  return { run, result };
}
