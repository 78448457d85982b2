import type { Side } from '../../../shared/analysis/comparison/compare.ts';
import type { Dendrogram } from '../../../shared/analysis/trees/dendrogram.ts';
import { runCheck } from '../../../shared/runs/checks.ts';
import { distancesOf, type Measurement, type TableMeasurement } from '../../../shared/runs/measurement.ts';
import { trianglesOf } from '../../../shared/runs/result.ts';
import type { Run } from '../../../shared/runs/run.ts';
import type { View } from '../../../shared/runs/view.ts';
import type { ExperimentResult } from '../../../shared/sources/experiment/experiments.ts';
import type { MatrixChoices } from '../../../shared/sources/matrix/interpret.ts';
import { resample, type ResamplingPlan } from '../../../shared/sources/syntax/resampling.ts';
import { sideBySide } from '../../../shared/sources/syntax/side-by-side.ts';
import type { FontFile } from '../../export/fonts.ts';
import type { ExportJob } from '../../export/run-files.ts';
import type { InputFile } from '../reading/files.ts';
import { prepareSyntaxRun } from '../sources/syntax.ts';
import { sparingly } from './news.ts';
import { clusterAloud } from './trees.ts';

type NgramJobs = typeof import('../sources/ngram.ts');
type TextJobs = typeof import('../sources/text.ts');

export const RUN_JOBS = {
  countNgrams: async (job: Parameters<NgramJobs['countNgrams']>[0]) =>
    (await import('../sources/ngram.ts')).countNgrams(job),
  testNgrams: async (job: Parameters<NgramJobs['testNgrams']>[0], tell: (share: number) => void) =>
    (await import('../sources/ngram.ts')).testNgrams(job, sparingly(tell)),
  explainNgrams: async (job: Parameters<NgramJobs['explainNgrams']>[0]) =>
    (await import('../sources/ngram.ts')).explainNgrams(job),
  resampleLetters: async (job: Parameters<TextJobs['testLetters']>[0]) =>
    (await import('../sources/text.ts')).testLetters(job),
  halveText: async (job: Parameters<TextJobs['halveText']>[0]) =>
    (await import('../sources/text.ts')).halveText(job),
  resampleText: async (job: Parameters<TextJobs['testText']>[0]) =>
    (await import('../sources/text.ts')).testText(job),
  exportExperiment: async (job: { run: Run; result: ExperimentResult; fonts?: FontFile[] }) =>
    (await import('../../export/run-files.ts')).experimentFiles(job),

  previewMatrix: async (job: { file: InputFile; choices: MatrixChoices; side?: InputFile }) =>
    (await import('../reading/matrix.ts')).previewMatrix(job.file, job.choices, job.side),
  async readMatrix(job: { file: InputFile; choices: MatrixChoices; side?: InputFile; view: View }) {
    const { measurement, ...read } = await (
      await import('../reading/matrix.ts')
    ).readMatrix(job.file, job.choices, job.side);
    return {
      measurement,
      ...read,
      clustering: clusterAloud(distancesOf(measurement, job.view), job.view.linkage),
    };
  },

  adoptTree: async (side: Pick<Side, 'title' | 'tree'>) =>
    (await import('../sources/tree.ts')).adoptGivenTree(side),
  check: runCheck,
  prepareSyntaxRun,
  resample: (job: { plan: ResamplingPlan; tree: Dendrogram }, tell: (share: number) => void) =>
    resample(job.plan, job.tree, sparingly(tell)),
  sideBySide: (job: TableMeasurement & View) => sideBySide(job, job.linkage),
  cluster: (job: { measurement: Measurement; view: View }) =>
    clusterAloud(distancesOf(job.measurement, job.view), job.view.linkage),

  triangles: (job: { measurement: Measurement; view: View; raw: boolean; seed: number }) =>
    trianglesOf(job.measurement, job.view, job.raw, job.seed),

  export: async (job: ExportJob) => (await import('../../export/run-files.ts')).runFiles(job),
};
