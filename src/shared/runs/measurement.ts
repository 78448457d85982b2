import {
  errorsToDistances,
  type ErrorDistance,
  type ErrorMatrix,
} from '../analysis/matrices/error-distance.ts';
import type { DistanceMatrix } from '../analysis/matrices/matrix.ts';
import { syntaxDistances, type SyntaxDistance } from '../sources/syntax/distances.ts';
import type { SyntaxTable } from '../sources/syntax/table.ts';
import type { View } from './run.ts';

export interface TableMeasurement {
  table: SyntaxTable;
  /** Null for all undefined. */
  pivot: number[] | null;
}

/** What a run rests on. Its distances are derived from this, and everything else from them. */
export type Measurement = { errors: ErrorMatrix } | { distances: DistanceMatrix } | TableMeasurement;

export function distancesOf(measurement: Measurement, { distance }: Pick<View, 'distance'>): DistanceMatrix {
  if ('errors' in measurement) return errorsToDistances(measurement.errors, distance as ErrorDistance);
  if ('table' in measurement)
    return syntaxDistances(measurement.table, distance as SyntaxDistance, measurement.pivot);
  return measurement.distances;
}
