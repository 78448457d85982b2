import type { Step } from './step.ts';

export const RUN_STEPS: Step[] = ['ALTER TABLE cluster_jobs RENAME TO slurm_jobs'];
