// A table's distances take long enough to be felt.
import type { DistanceMatrix } from '../../shared/analysis/matrices/matrix.ts';
import { isMatrix, type Measurement } from '../../shared/runs/measurement.ts';
import { shownDistances, type Result } from '../../shared/runs/result.ts';
import DistancesWorker from './distances-worker.ts?worker';
import { answeredBy } from './worker-answers.ts';

let ask:
  | ((key: Measurement, question: Pick<Result, 'measurement' | 'view'>) => DistanceMatrix | undefined)
  | undefined;

/** Each view that the window is given has a measurement of its own. */
export function distancesWhenReady(result: Result): DistanceMatrix | undefined {
  const { measurement, view } = result;
  if (isMatrix(measurement)) return shownDistances(result);
  return (ask ??= answeredBy(new DistancesWorker()))(measurement, { measurement, view });
}
