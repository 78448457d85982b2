import { CHARACTER_JOBS } from './jobs/characters.ts';
import { COMPARISON_JOBS } from './jobs/comparisons.ts';
import { CORPUS_JOBS } from './jobs/corpora.ts';
import { EVIDENCE_JOBS } from './jobs/evidence.ts';
import { FIGURE_JOBS } from './jobs/figures.ts';
import { RELATEDNESS_JOBS } from './jobs/relatedness.ts';
import { RUN_JOBS } from './jobs/runs.ts';
import { SLURM_JOBS } from './jobs/slurm.ts';
import { SUPPLEMENT_JOBS } from './jobs/supplements.ts';
import { TABLE_JOBS } from './jobs/tables.ts';
import { TRAINING_JOBS } from './jobs/training.ts';
import { WORD_LIST_JOBS } from './jobs/word-lists.ts';

/** What main can ask of the compute process. Each job loads only the code that it needs. */
export const JOBS = {
  ...CHARACTER_JOBS,
  ...COMPARISON_JOBS,
  ...CORPUS_JOBS,
  ...EVIDENCE_JOBS,
  ...FIGURE_JOBS,
  ...RELATEDNESS_JOBS,
  ...RUN_JOBS,
  ...SLURM_JOBS,
  ...SUPPLEMENT_JOBS,
  ...TABLE_JOBS,
  ...TRAINING_JOBS,
  ...WORD_LIST_JOBS,
};

export type JobName = keyof typeof JOBS;
export type JobInput<J extends JobName> = Parameters<(typeof JOBS)[J]>[0];
export type JobOutput<J extends JobName> = Awaited<ReturnType<(typeof JOBS)[J]>>;
export type JobNews<J extends JobName> =
  Parameters<(typeof JOBS)[J]> extends [unknown, (news: infer News) => void] ? News : never;
