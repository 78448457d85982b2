// The tree of a result as it is shown: rooted, with its support, and with its weak joins marked.
import { percentLabel } from '../analysis/trees/clade-tally.ts';
import { shownMerges, type Clustering } from '../analysis/trees/clustering.ts';
import { leafOrder, leavesOf } from '../analysis/trees/dendrogram.ts';
import { rootLike } from '../analysis/trees/from-clades.ts';
import { restsOnLowerBounds } from '../analysis/trees/lower-bounds.ts';
import { rootAtMidpoint, rootAtOutgroup } from '../analysis/trees/rooting.ts';
import { isBuilt } from '../analysis/trees/tree-methods.ts';
import { leavesUnder, toTree, type Tree } from '../analysis/trees/tree.ts';
import { boundedDistances, type Result } from './result.ts';
import { LEAST_SUPPORT, type TestName } from './tests.ts';
import type { View } from './view.ts';

type Rootable = Clustering & { view: View };

/** Whether the root that is shown was placed afterwards, and is not that of the merges. */
const isRerooted = ({ joined, view }: Rootable): boolean =>
  Boolean(joined && (view.outgroup || isBuilt(view.linkage)));

/** Each inner node is labelled with the number of the merge whose split it has. Throws if the outgroup is no clade. */
export function rootedMerges(result: Rootable): Tree {
  const merges = shownMerges(result);
  const tree = toTree(
    merges,
    merges.merges.map((_, merge) => String(merge)),
  );
  const { outgroup } = result.view;
  if (!isRerooted(result)) return tree;
  return outgroup
    ? rootAtOutgroup(
        tree,
        outgroup.map((label) => tree.labels.indexOf(label)),
      )
    : rootAtMidpoint(tree);
}

/** A replicate or a consensus of neighbour joining has no root of its own, and takes that of the run's tree. */
export const rootedAsShown = (tree: Tree, result: Rootable): Tree =>
  isRerooted(result) ? rootLike(tree, rootedMerges(result)) : tree;

export const rootedConsensus = (result: Result, test: TestName): Tree =>
  rootedAsShown(result.support![test]!.consensus, result);

/** By merge: the percentages of these tests, as "71/98". */
export const testLabels = ({ support }: Result, tests: TestName[]): (string | undefined)[] =>
  support?.[tests[0]]?.shares.map((share, merge) =>
    share === null ? undefined : tests.map((test) => percentLabel(support[test]!.shares[merge])).join('/'),
  ) ?? [];

/** By merge, the two reasons not to trust a join. */
export function doubts(result: Result): { weak: boolean[]; bounded: boolean[] } {
  const distances = boundedDistances(result);
  const shares = (result.supportTest && result.support![result.supportTest]!.shares) ?? [];
  return {
    weak: shares.map((share) => share !== null && share < LEAST_SUPPORT),
    bounded: distances ? restsOnLowerBounds(distances, shownMerges(result)) : [],
  };
}

export function unresolvedMerges(result: Result): boolean[] {
  const { weak, bounded } = doubts(result);
  return shownMerges(result).merges.map((_, merge) => Boolean(weak[merge] || bounded[merge]));
}

/** Its inner labels are the support alone, as tree files have it, unless other `tests` are named. */
export function rootedTree(result: Result, tests = result.supportTest ? [result.supportTest] : []): Tree {
  const { labels, nodes } = rootedMerges(result);
  const [values, unresolved] = [testLabels(result, tests), unresolvedMerges(result)];
  return {
    labels,
    nodes: nodes.map(({ label, ...node }) =>
      label === undefined
        ? node
        : { ...node, label: values[Number(label)], unresolved: unresolved[Number(label)] },
    ),
  };
}

/** A clade of the tree that is shown, with the share of each test's replicates that had it. */
export interface CladeSupport extends Partial<Record<TestName, number>> {
  members: string[];
  /** From resampling characters. */
  support?: number;
  /** The pivots' share in classes α, β, γ and δ. */
  byClass?: (number | null)[];
}

export function cladeSupport(result: Result, labels = result.tree.labels): CladeSupport[] {
  const { support, tests, supportTest } = result;
  if (!support) return [];
  const tree = rootedMerges(result);
  return tree.nodes.flatMap(({ label }, node) => {
    const shareOf = (test: TestName): number | undefined => support[test]!.shares[Number(label)] ?? undefined;
    if (shareOf(tests[0]) === undefined) return [];
    return {
      members: leavesUnder(tree, node).map((row) => labels[row]),
      support: supportTest ? shareOf(supportTest) : undefined,
      ...Object.fromEntries(tests.map((test) => [test, shareOf(test)])),
      byClass: support.pivots?.classes.map(({ shares }) => shares[Number(label)]),
    };
  });
}

/** The groups, as rows, that the order of the labels and not the data decided. */
export function tiedClades(result: Clustering): number[][] {
  const { merges } = shownMerges(result);
  const layout = leafOrder(shownMerges(result));
  return merges.flatMap(({ tied }, k) => (tied ? [leavesOf(layout, merges.length + 1 + k)] : []));
}
