import {
  errorsToDistances,
  type ErrorDistance,
  type ErrorMatrix,
} from '../analysis/matrices/error-distance.ts';
import type { DistanceMatrix, Matrix } from '../analysis/matrices/matrix.ts';
import type { Distance } from '../sources/distances.ts';
import { syntaxDistances, type SyntaxDistance } from '../sources/syntax/distances.ts';
import { tableUnder, type QuestionMark } from '../sources/syntax/question-mark.ts';
import type { SyntaxTable } from '../sources/syntax/table.ts';

export interface TableMeasurement {
  table: SyntaxTable;
  /** Null for all undefined. */
  pivot: number[] | null;
  questionMark?: QuestionMark;
}

/** Each kind goes by a key that no other has. */
interface Measurements {
  errors: { errors: ErrorMatrix };
  distances: { distances: DistanceMatrix };
  table: TableMeasurement;
}

/** What a run rests on. Its distances are derived from this, and everything else from them. */
export type Measurement = Measurements[keyof Measurements] & {
  /** Why it is not to be believed. */
  flaw?: string;
};
/** The kinds that are kept as a matrix. The others are inputs, and far smaller than their distances. */
export type MeasuredMatrix = Measurements['errors' | 'distances'];

export const isMatrix = (measurement: Measurement): measurement is MeasuredMatrix =>
  'errors' in measurement || 'distances' in measurement;

export const matrixOf = (measurement: MeasuredMatrix): Matrix =>
  'errors' in measurement ? measurement.errors : measurement.distances;

const DERIVATIONS: {
  [Kind in keyof Measurements]: (
    measurement: Measurements[Kind],
    distance: Distance | null,
  ) => DistanceMatrix;
} = {
  errors: ({ errors }, distance) => errorsToDistances(errors, distance as ErrorDistance),
  distances: ({ distances }) => distances,
  table: (measurement, distance) =>
    syntaxDistances(
      tableUnder(measurement, distance as SyntaxDistance),
      distance as SyntaxDistance,
      measurement.pivot,
    ),
};

export function distancesOf(
  measurement: Measurement,
  { distance }: { distance: Distance | null },
): DistanceMatrix {
  const [, derive] = Object.entries(DERIVATIONS).find(([kind]) => kind in measurement)!;
  return derive(measurement as never, distance);
}
