import { TREE_METHODS } from '../analysis/trees/tree-methods.ts';
import type { Result } from '../runs/result.ts';
import type { Run } from '../runs/run.ts';
import type { TestName } from '../runs/tests.ts';
import { DISTANCES } from '../sources/distances.ts';
import { plannedTests, sourceOf } from '../sources/index.ts';
import { listTrainers } from '../sources/text/describe.ts';
import { formatDate, formatDuration, plural } from '../wording.ts';
import { creditLine, readingOf } from './run.ts';
import { clusterCount, rootOf } from './tree.ts';

/** Every setting that shaped a result, by its name. An experiment has no result. */
export function settingsOf(run: Run, result?: Result): Record<string, string> {
  const { method, seed } = run;
  const source = sourceOf(method);
  const view = result?.view ?? null;
  const clusters = result && clusterCount(result);
  const tests = Object.entries(view ? plannedTests(method, view) : {}).flatMap(([test, count]) => {
    const { replicate } = source.tests[test as TestName]!;
    return replicate ? plural(count, replicate) : [];
  });
  const all = {
    Source: source.title,
    Distance: view && (view.distance ? DISTANCES[view.distance].title : 'as measured'),
    Tree: view && TREE_METHODS[view.linkage].title,
    Root: (view && rootOf(run, view)) || null,
    Cut: clusters ? plural(clusters, 'cluster') : null,
    Tests: tests.join(', ') || null,
    Seed: seed,
    ...source.settings(method, view),
  };
  return Object.fromEntries(
    Object.entries(all).flatMap(([name, value]) =>
      value === null ? [] : [[name, typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value)]],
    ),
  );
}

/** What a run's About tab lists. A fact that doesn't apply is falsy. */
export function factsOf(run: Run, result?: Result): Record<string, string | false | undefined> {
  const { method, trainers, seconds, created, version } = run;
  return {
    Origin: method.imported && 'Opened from a supplement. Its results were not computed in this library.',
    Started: formatDate(created),
    'Working time': seconds > 0 && formatDuration(seconds),
    'Trained by': listTrainers(trainers),
    ...settingsOf(run, result),
    Reading: readingOf(method).join(' '),
    Credit: creditLine(method),
    Run: `${run.run} (Stammbaum ${version})`,
  };
}
