import type { ErrorUnit, MatrixKind, Measurement } from '../../shared/matrices/interpret.ts';
import { cluster, trianglesOf } from '../../shared/runs/result.ts';
import type { View } from '../../shared/runs/run.ts';
import { planSamples } from '../../shared/text/samples.ts';
import type { NetworkSettings } from '../../shared/text/settings.ts';
import type { ExportJob } from '../export/run-files.ts';
import type { CorpusSource } from './reading/corpora.ts';
import type { InputFile } from './reading/files.ts';
import { preparedText, type StoredText } from './training/assignment.ts';
import type { DeviceRequest } from './training/device.ts';
import type { SpeedJob } from './training/speed.ts';
import type { TrainingJob, TrainingNews } from './training/train.ts';

/** What main can ask of the compute process. Each job loads only the code that it needs. */
export const JOBS = {
  readCorpora: async (sources: CorpusSource[]) => (await import('./reading/corpora.ts')).readCorpora(sources),

  async readMatrix(job: { file: InputFile; kind: MatrixKind; unit?: ErrorUnit; view: View }) {
    const measurement = await (await import('./reading/matrix.ts')).readMatrix(job.file, job.kind, job.unit);
    return { measurement, clustering: cluster(measurement, job.view) };
  },

  planSamples: (job: { texts: StoredText[]; settings: NetworkSettings }) =>
    planSamples(job.texts.map(preparedText), job.settings),

  train: async (job: TrainingJob, tell: (news: TrainingNews) => void) =>
    (await import('./training/train.ts')).train(job, tell),

  async inspectDevice(request: DeviceRequest) {
    const { name, kind } = await (await import('./training/device.ts')).openDevice(request);
    return { name, kind };
  },

  secondsPerLetter: async (job: SpeedJob) => (await import('./training/speed.ts')).secondsPerLetter(job),

  cluster: (job: { measurement: Measurement; view: View }) => cluster(job.measurement, job.view),

  triangles: (job: { measurement: Measurement; view: View; raw: boolean; seed: number }) =>
    trianglesOf(job.measurement, job.view, job.raw, job.seed),

  export: async (job: ExportJob) => (await import('../export/run-files.ts')).runFiles(job),
};

export type JobName = keyof typeof JOBS;
export type JobInput<J extends JobName> = Parameters<(typeof JOBS)[J]>[0];
export type JobOutput<J extends JobName> = Awaited<ReturnType<(typeof JOBS)[J]>>;
export type JobNews<J extends JobName> =
  Parameters<(typeof JOBS)[J]> extends [unknown, (news: infer News) => void] ? News : never;
