// A table's distances take long enough to be felt.
import type { DistanceMatrix } from '../../shared/analysis/matrices/matrix.ts';
import { shownDistances, type Result } from '../../shared/runs/result.ts';
import DistancesWorker from './distances-worker.ts?worker';
import { answeredBy } from './worker-answers.ts';

let ask:
  ((key: Result, question: Pick<Result, 'measurement' | 'view'>) => DistanceMatrix | undefined) | undefined;

export function distancesWhenReady(result: Result): DistanceMatrix | undefined {
  const { measurement, view } = result;
  if (!('table' in measurement)) return shownDistances(result);
  return (ask ??= answeredBy(new DistancesWorker()))(result, { measurement, view });
}
