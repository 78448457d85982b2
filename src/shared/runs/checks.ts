import { treelikeness } from '../analysis/matrices/delta.ts';
import { geographicMantel, placeOf } from '../analysis/matrices/geography.ts';
import { classicalScaling } from '../analysis/matrices/mds.ts';
import { neighborNet } from '../analysis/split-networks/neighbor-net.ts';
import { leaveOneOut } from '../analysis/trees/leave-one-out.ts';
import { distancesOf, type Measurement } from './measurement.ts';
import type { Run, View } from './run.ts';
import type { DistanceMatrix } from '../analysis/matrices/matrix.ts';

export interface CheckJob {
  check: Check;
  run: Run;
  measurement: Measurement;
  view: View;
}

/** What can be asked of any run's distances. Each is computed only when it is asked for. */
const CHECKS = {
  treelikeness: (distances: DistanceMatrix, { run }: CheckJob) => treelikeness(distances, run.seed),
  leaveOneOut: (distances: DistanceMatrix, { view }: CheckJob) => leaveOneOut(distances, view.linkage),
  scaling: classicalScaling,
  network: neighborNet,
  geography: (distances: DistanceMatrix, { run }: CheckJob) =>
    geographicMantel(distances, run.languages.map(placeOf), run.seed),
};

export type Check = 'treelikeness' | 'leaveOneOut' | 'scaling' | 'network' | 'geography';
export type Checks = { [Name in Check]: ReturnType<(typeof CHECKS)[Name]> };

export const runCheck = (job: CheckJob): Checks[Check] =>
  CHECKS[job.check](distancesOf(job.measurement, job.view), job);
