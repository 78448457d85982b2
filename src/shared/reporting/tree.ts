// Each sentence about a tree, once. The window, the command line, captions and the methods paragraph choose among them.
import { percentLabel } from '../analysis/trees/clade-tally.ts';
import { clustersAt } from '../analysis/trees/dendrogram.ts';
import { describeCompetingCuts, rankCuts } from '../analysis/trees/entropy-cut.ts';
import { isBuilt, isRooted, TREE_METHODS, type TreeMethod } from '../analysis/trees/tree-methods.ts';
import type { Tree } from '../analysis/trees/tree.ts';
import { displayNames } from '../languages.ts';
import { cutOf, lowerBounds, type Result } from '../runs/result.ts';
import { doubts, tiedClades } from '../runs/shown-tree.ts';
import { summariseTest } from '../runs/support.ts';
import { LEAST_SUPPORT, type TestName } from '../runs/tests.ts';
import type { View } from '../runs/view.ts';
import { plannedTests, resamplingTest, sourceOf } from '../sources/index.ts';
import type { Method } from '../sources/methods.ts';
import { formatCount, formatPercent, listSome, plural } from '../wording.ts';
import { fitName } from './fit.ts';
import { applying, paragraph, uncited, type Cite, type Sentences } from './prose.ts';
import { REFERENCES } from './references.ts';

type Named = { languages: { label: string; name: string }[] };
type Subject = Named & { method: Method };

function namesOf({ languages }: Named, labels: string[]): string[] {
  const names = displayNames(languages);
  return labels.map((wanted) => names[languages.findIndex(({ label }) => label === wanted)]);
}

const usualRoot = (linkage: TreeMethod): string =>
  isBuilt(linkage) ? 'its midpoint' : 'the root that its file gives';

/** Nothing for a method that places the root itself. */
export const rootOf = (run: Named, { linkage, outgroup }: View): string | false =>
  !isRooted(linkage) &&
  (outgroup ? `the outgroup (${listSome(namesOf(run, outgroup), 12)})` : usualRoot(linkage));

export const describeLostOutgroup = (run: Named, view: View): string =>
  `No branch of this tree parts ${rootOf(run, view)} from the rest, so it is rooted at ${usualRoot(view.linkage)}.`;

export function describeTree(run: Named, { view, cophenetic }: Result, cite: Cite = uncited): string {
  const { title, reference } = TREE_METHODS[view.linkage];
  const root = rootOf(run, view);
  return paragraph([
    reference
      ? `The tree was built by ${title}${cite(reference)}${root ? ` and rooted at ${root}` : ''}.`
      : `The tree is shown ${title}, from ${root}.`,
    cophenetic !== null && `Its ${fitName(view.linkage, cite)} is ${cophenetic.toFixed(4)}.`,
  ]);
}

export function clusterCount(result: Result): number | null {
  const height = cutOf(result);
  return height === null ? null : clustersAt(result.tree, height).length;
}

const hasBestCut = (result: Result): boolean => clusterCount(result) === rankCuts(result.tree)[0]?.clusters;

export function describeCut(result: Result, cite: Cite = uncited): string | false {
  const count = clusterCount(result);
  if (count === null) return false;
  const tree = result.joined ? `the average-linkage tree${cite(REFERENCES.average)}` : 'the tree';
  return hasBestCut(result)
    ? `Cutting ${tree} at the best plateau of cluster entropy${cite(REFERENCES.mariano)} gives ${plural(count, 'cluster')}.`
    : `We chose to cut ${tree} into ${plural(count, 'cluster')}.`;
}

export const describeBestCut = (result: Result): string | false =>
  hasBestCut(result) &&
  `That plateau has the largest product of width and entropy among ${describeCompetingCuts(result.tree)}.`;

export const testTitle = (method: Method, test: TestName): string => sourceOf(method).tests[test]!.title;

/** A tree of two languages has no clade to put one on. */
const hasValues = ({ tests, support }: Result): boolean =>
  tests.some((test) => support![test]!.shares.some((share) => share !== null));

/** What the numbers on the branches are. */
export function describeValues(method: Method, result: Result): string | false {
  const { tests, supportTest } = result;
  const titles = tests.map((test) =>
    test === supportTest ? `support (${testTitle(method, test)})` : testTitle(method, test),
  );
  return hasValues(result) && `At each clade, in percent: ${titles.join(' / ')}.`;
}

export const describeConsensus = (method: Method, { view }: Result, test: TestName): string =>
  test === 'given'
    ? 'The tree without its clades of 50% support or less.'
    : `Majority consensus of the ${TREE_METHODS[view.linkage].title} trees (${testTitle(method, test)}), with how often each clade recurs, in percent.`;

const WEAK_SUPPORT = `support under ${formatPercent(LEAST_SUPPORT, 0)}`;

export const consensusKey = ({ nodes }: Tree): string | false =>
  nodes.some(({ unresolved }) => unresolved) && `Unresolved: ${WEAK_SUPPORT}`;

/** Why some joins are dashed, if any is. */
export function unresolvedKey(result: Result): string | false {
  const { weak, bounded } = doubts(result);
  const causes = applying([
    weak.includes(true) && WEAK_SUPPORT,
    bounded.includes(true) && 'resting on distances that are only lower bounds',
  ]);
  return causes.length > 0 && `Unresolved: ${causes.join(', or ')}`;
}

export function describeUnresolved(result: Result): string | false {
  const key = unresolvedKey(result);
  return key && `Dashed joins are ${key[0].toLowerCase()}${key.slice(1)}.`;
}

/** What a test found. */
export function describeTest(method: Method, result: Result, test: TestName): string {
  const { replicates, meanSupport, baseline, redrawn } = summariseTest(result.support![test]!, result);
  const { replicate } = sourceOf(method).tests[test]!;
  if (!replicate) return `Their mean is ${percentLabel(meanSupport ?? 0)}%.`;
  const what = plural(replicates, replicate);
  return paragraph([
    meanSupport === null
      ? `${what}: the tree has no clade to test.`
      : `In ${what}, the clades recur ${percentLabel(meanSupport)}% of the time on average.`,
    baseline !== null &&
      `With each character's values shuffled among the languages, the same test gives ${percentLabel(baseline)}%.`,
    Boolean(redrawn) && `${formatCount(redrawn!)} were drawn again because some pair had nothing to compare.`,
  ]);
}

export function describeLowerBounds(result: Result): string | false {
  const { length } = lowerBounds(result);
  return (
    length > 0 &&
    `In ${plural(length, 'pair')} the languages were confused too rarely to measure. The error was raised to a floor of ` +
      'half a mistake over their independent samples, so the distance is only "at least".'
  );
}

export function describeTies({ languages }: Named, result: Result): string | false {
  const names = displayNames(languages);
  const ties = tiedClades(result).map(
    (rows) =>
      `(${listSome(
        rows.map((row) => names[row]),
        3,
      )})`,
  );
  return (
    ties.length > 0 &&
    `Equal distances left ${plural(ties.length, 'join')} to the order of the labels: ${listSome(ties, 3)}.`
  );
}

/** Whether the run's characters could give its trees support, and have not been asked to. */
export function lacksSupport({ method }: Subject, { view }: Result): boolean {
  const test = resamplingTest(method);
  return test !== null && !plannedTests(method, view)[test];
}

/** Without it, no join is dashed, and all would seem to hold. */
export const describeNoSupport = (run: Subject, result: Result): string | false =>
  lacksSupport(run, result) && 'This tree has no support values, so nothing shows which of its joins hold.';

export const sourceCaveats = ({ method, languages }: Subject, result: Result): Sentences =>
  sourceOf(method).caveats(method, result, displayNames(languages));

/** What a reader should know before believing the tree. */
export function caveats(run: Subject, result: Result): string[] {
  const floored = describeLowerBounds(result);
  return applying([
    ...sourceCaveats(run, result),
    ...result.shortfalls,
    describeNoSupport(run, result),
    hasValues(result) && result.supportTest && sourceOf(run.method).tests[result.supportTest]!.caveat,
    floored &&
      `${floored} Joins that rest on such a pair are unresolved. More text or shorter samples may resolve them, ` +
        'and the n-gram method does not saturate like this.',
    describeTies(run, result),
  ]);
}
