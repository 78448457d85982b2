import { errorsToDistances, isAtFloor, unsymmetrisedDistances } from '../matrices/error-distance.ts';
import type { Measurement } from '../matrices/interpret.ts';
import type { DistanceMatrix } from '../matrices/matrix.ts';
import { triangleTest, type TriangleTest } from '../matrices/triangles.ts';
import { copheneticCorrelation } from '../trees/cophenetic.ts';
import { forJoinedPairs, type Dendrogram } from '../trees/dendrogram.ts';
import { linkage } from '../trees/linkage.ts';
import type { View } from './run.ts';

export interface Clustering {
  tree: Dendrogram;
  cophenetic: number | null;
  /** The merges that join a pair whose distance is only "at least". */
  unresolved: number[];
}

export interface Result extends Clustering {
  measurement: Measurement;
  view: View;
}

export const distancesOf = (measurement: Measurement, view: View): DistanceMatrix =>
  'errors' in measurement
    ? errorsToDistances(measurement.errors, view.distance ?? 'inverse')
    : measurement.distances;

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
