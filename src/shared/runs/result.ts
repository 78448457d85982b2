import { correlation } from '../analysis/matrices/correlation.ts';
import { isAtFloor, unsymmetrisedDistances } from '../analysis/matrices/error-distance.ts';
import type { DistanceMatrix } from '../analysis/matrices/matrix.ts';
import { triangleTest, type TriangleTest } from '../analysis/matrices/triangles.ts';
import { resample, type Resampling, type ResamplingPlan } from '../sources/syntax/resampling.ts';
import { copheneticCorrelation } from '../analysis/trees/cophenetic.ts';
import { forJoinedPairs, type Dendrogram } from '../analysis/trees/dendrogram.ts';
import { buildTree } from '../analysis/trees/linkage.ts';
import { pathLengths } from '../analysis/trees/path-lengths.ts';
import { rootAtMidpoint, rootAtOutgroup } from '../analysis/trees/rooting.ts';
import { toTree, type Tree } from '../analysis/trees/tree.ts';
import { distancesOf, type Measurement } from './measurement.ts';
import type { View } from './run.ts';

export interface Clustering {
  /** What the clusters come from. With neighbour joining it is the average-linkage tree. */
  tree: Dendrogram;
  /** The neighbour-joining tree, if that was asked for. */
  joined?: Dendrogram;
  /** Of the tree that is shown. For neighbour joining, between the distances and its path lengths. */
  cophenetic: number | null;
  /** The merges that join a pair whose distance is only "at least". */
  unresolved: number[];
  /** Only the run's own view has been tested. */
  support?: Resampling;
}

export interface Result extends Clustering {
  measurement: Measurement;
  view: View;
}

export function cluster(measurement: Measurement, view: View): Clustering {
  const distances = distancesOf(measurement, view);
  const tree = buildTree(distances, view.linkage === 'nj' ? 'average' : view.linkage);
  if (view.linkage === 'nj') {
    const joined = buildTree(distances, 'nj');
    return {
      tree,
      joined,
      cophenetic: correlation(distances.values, pathLengths(toTree(joined)), tree.labels.length),
      unresolved: [],
    };
  }
  const unresolved = new Set<number>();
  if ('errors' in measurement) {
    forJoinedPairs(tree, (i, j, merge) => isAtFloor(measurement.errors, i, j) && unresolved.add(merge));
  }
  return { tree, cophenetic: copheneticCorrelation(distances, tree), unresolved: [...unresolved] };
}

const derived = new WeakMap<Result, DistanceMatrix>();

/** Kept for as long as the result is, since its figures and files each need them. */
export function shownDistances(result: Result): DistanceMatrix {
  if (!derived.has(result)) derived.set(result, distancesOf(result.measurement, result.view));
  return derived.get(result)!;
}

export const shownMerges = ({ joined, tree }: Clustering): Dendrogram => joined ?? tree;

/** The tree that is shown. A neighbour-joining tree is rooted at the view's outgroup, or else at its midpoint. */
export function rootedTree(result: Result, mergeLabels?: (string | undefined)[]): Tree {
  const tree = toTree(shownMerges(result), mergeLabels);
  const { outgroup } = result.view;
  if (!result.joined) return tree;
  return outgroup
    ? rootAtOutgroup(
        tree,
        outgroup.map((label) => tree.labels.indexOf(label)),
      )
    : rootAtMidpoint(tree);
}

/** The pairs, as rows, whose distance is only "at least". */
export function pairsAtFloor(measurement: Measurement): [number, number][] {
  if (!('errors' in measurement)) return [];
  const pairs: [number, number][] = [];
  const size = measurement.errors.labels.length;
  for (let i = 0; i < size; i++)
    for (let j = i + 1; j < size; j++) if (isAtFloor(measurement.errors, i, j)) pairs.push([i, j]);
  return pairs;
}

/** `raw` takes an error matrix's two directions as they are. */
export function trianglesOf(measurement: Measurement, view: View, raw: boolean, seed: number): TriangleTest {
  const unsymmetrised = raw && 'errors' in measurement && unsymmetrisedDistances(measurement.errors);
  return triangleTest(unsymmetrised || distancesOf(measurement, view), seed);
}

/** A syntax run's tree with the support that its plan asks for. */
export function testedClustering(plan: ResamplingPlan, tell?: (share: number) => void): Clustering {
  const clustering = cluster({ table: plan.table, pivot: plan.pivot }, plan);
  return { ...clustering, support: resample(plan, shownMerges(clustering), tell) };
}
