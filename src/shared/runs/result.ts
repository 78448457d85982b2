import { unsymmetrisedDistances } from '../analysis/matrices/error-distance.ts';
import { pairsAtLeast, type DistanceMatrix } from '../analysis/matrices/matrix.ts';
import { triangleTest, type TriangleTest } from '../analysis/matrices/triangles.ts';
import type { Clustering } from '../analysis/trees/clustering.ts';
import { cutInto, defaultCut } from '../analysis/trees/entropy-cut.ts';
import { distancesOf, type Measurement } from './measurement.ts';
import type { TestName, Tests } from './tests.ts';
import type { View } from './view.ts';

/** The trees of one distance and tree method, with the tests that have been made of them. */
export interface TestedClustering extends Clustering {
  support?: Tests;
}

/** A finished run under a view. */
export interface Result extends TestedClustering {
  measurement: Measurement;
  view: View;
  /** The tests in `support`, in the order in which they are shown. */
  tests: TestName[];
  /** The first of them, if it resamples characters and so gives the tree its support. */
  supportTest: TestName | null;
  /** Whether tests that the run asks for are still to be made of this view. */
  pending: boolean;
  /** What was asked of this view and could not be done. */
  shortfalls: string[];
}

const derived = new WeakMap<Measurement, { distance: View['distance']; distances: DistanceMatrix }>();

/** Kept for as long as the measurement is, since a result's figures and files each need them. */
export function shownDistances({ measurement, view }: Pick<Result, 'measurement' | 'view'>): DistanceMatrix {
  if (derived.get(measurement)?.distance !== view.distance)
    derived.set(measurement, { distance: view.distance, distances: distancesOf(measurement, view) });
  return derived.get(measurement)!.distances;
}

/** The distances, if any can be a lower bound. Only an error rate can be too small to measure. */
export const boundedDistances = (result: Result): DistanceMatrix | undefined =>
  'errors' in result.measurement ? shownDistances(result) : undefined;

export function lowerBounds(result: Result): [number, number][] {
  const distances = boundedDistances(result);
  return distances ? pairsAtLeast(distances) : [];
}

/** The height of the view's cut, if its tree has one. */
export const cutOf = ({ tree, view }: Pick<Result, 'tree' | 'view'>): number | null =>
  view.cut ? cutInto(tree, view.cut) : defaultCut(tree);

/** `raw` takes an error matrix's two directions as they are. */
export function trianglesOf(measurement: Measurement, view: View, raw: boolean, seed: number): TriangleTest {
  const unsymmetrised = raw && 'errors' in measurement && unsymmetrisedDistances(measurement.errors);
  return triangleTest(unsymmetrised || shownDistances({ measurement, view }), seed);
}
