import { treelikeness } from '../analysis/matrices/delta.ts';
import { geographicMantel, placeOf } from '../analysis/matrices/geography.ts';
import type { DistanceMatrix } from '../analysis/matrices/matrix.ts';
import { leaveOneOut } from '../analysis/trees/leave-one-out.ts';
import { distancesOf, type Measurement } from './measurement.ts';
import type { Run } from './run.ts';
import type { View } from './view.ts';

interface Subject {
  run: Run;
  measurement: Measurement;
  view: View;
}

/** What can be asked of any run's distances. Each is computed, and its larger code loaded, only when it is asked for. */
export const CHECKS = {
  treelikeness: {
    title: 'The delta score',
    compute: (distances: DistanceMatrix, { run }: Subject) => treelikeness(distances, run.seed),
  },
  leaveOneOut: {
    title: 'Leaving each language out',
    compute: (distances: DistanceMatrix, { view }: Subject) => leaveOneOut(distances, view.linkage),
  },
  splitNetwork: {
    title: 'The split network',
    compute: async (distances: DistanceMatrix) =>
      (await import('../analysis/split-networks/neighbor-net.ts')).neighborNet(distances),
  },
  scaling: {
    title: 'MDS',
    compute: async (distances: DistanceMatrix) =>
      (await import('../analysis/matrices/mds.ts')).classicalScaling(distances),
  },
  geography: {
    title: 'The test against geography',
    compute: (distances: DistanceMatrix, { run }: Subject) =>
      geographicMantel(distances, run.languages.map(placeOf), run.seed),
  },
};

export type Check = keyof typeof CHECKS;
export const CHECK_NAMES = Object.keys(CHECKS) as Check[];
export type Checks = { [Name in Check]: Awaited<ReturnType<(typeof CHECKS)[Name]['compute']>> };

export const runCheck = async (job: Subject & { check: Check }): Promise<Checks[Check]> =>
  CHECKS[job.check].compute(distancesOf(job.measurement, job.view), job);
