import { isAtFloor, unsymmetrisedDistances } from '../matrices/error-distance.ts';
import { triangleTest, type TriangleTest } from '../matrices/triangles.ts';
import { resample, type Resampling, type ResamplingPlan } from '../syntax/resampling.ts';
import { copheneticCorrelation } from '../trees/cophenetic.ts';
import { forJoinedPairs, type Dendrogram } from '../trees/dendrogram.ts';
import { linkage } from '../trees/linkage.ts';
import { distancesOf, type Measurement } from './measurement.ts';
import type { View } from './run.ts';

export interface Clustering {
  tree: Dendrogram;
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
  const tree = linkage(distances, view.linkage);
  const unresolved = new Set<number>();
  if ('errors' in measurement) {
    forJoinedPairs(tree, (i, j, merge) => isAtFloor(measurement.errors, i, j) && unresolved.add(merge));
  }
  return { tree, cophenetic: copheneticCorrelation(distances, tree), unresolved: [...unresolved] };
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
  return { ...clustering, support: resample(plan, clustering.tree, tell) };
}
