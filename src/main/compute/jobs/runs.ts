import type { ErrorUnit, MatrixKind } from '../../../shared/sources/matrix/interpret.ts';
import type { CheckJob } from '../../../shared/runs/checks.ts';
import type { Measurement, TableMeasurement } from '../../../shared/runs/measurement.ts';
import { cluster, testedClustering, trianglesOf } from '../../../shared/runs/result.ts';
import type { Run, View } from '../../../shared/runs/run.ts';
import type { ResamplingPlan } from '../../../shared/sources/syntax/resampling.ts';
import { sideBySide } from '../../../shared/sources/syntax/side-by-side.ts';
import type { ExperimentResult } from '../../../shared/sources/experiment/experiments.ts';
import type { FontFile } from '../../export/fonts.ts';
import type { ExportJob } from '../../export/run-files.ts';
import type { InputFile } from '../reading/files.ts';
import { prepareSyntaxRun } from '../syntax-run.ts';
import { sparingly } from './news.ts';

type TextJobs = typeof import('../text-jobs.ts');

export const RUN_JOBS = {
  countNgrams: async (job: Parameters<TextJobs['countNgrams']>[0]) =>
    (await import('../text-jobs.ts')).countNgrams(job),
  halveText: async (job: Parameters<TextJobs['halveText']>[0]) =>
    (await import('../text-jobs.ts')).halveText(job),
  resampleText: async (job: Parameters<TextJobs['resampledClustering']>[0]) =>
    (await import('../text-jobs.ts')).resampledClustering(job),
  exportExperiment: async (job: { run: Run; result: ExperimentResult; fonts?: FontFile[] }) =>
    (await import('../../export/run-files.ts')).experimentFiles(job),

  async readMatrix(job: { file: InputFile; kind: MatrixKind; unit?: ErrorUnit; view: View }) {
    const measurement = await (await import('../reading/matrix.ts')).readMatrix(job.file, job.kind, job.unit);
    return { measurement, clustering: cluster(measurement, job.view) };
  },

  check: async (job: CheckJob) => (await import('../../../shared/runs/checks.ts')).runCheck(job),
  prepareSyntaxRun,
  resample: (plan: ResamplingPlan, tell: (share: number) => void) => testedClustering(plan, sparingly(tell)),
  sideBySide: (job: TableMeasurement & View) => sideBySide(job.table, job.pivot, job.linkage),
  cluster: (job: { measurement: Measurement; view: View }) => cluster(job.measurement, job.view),

  triangles: (job: { measurement: Measurement; view: View; raw: boolean; seed: number }) =>
    trianglesOf(job.measurement, job.view, job.raw, job.seed),

  export: async (job: ExportJob) => (await import('../../export/run-files.ts')).runFiles(job),
};
