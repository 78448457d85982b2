import type { CollectedNetworks, CollectionJob } from '../slurm/collect.ts';
import { openJob, type Recipe } from '../slurm/job.ts';
import type { JobOrder } from '../slurm/write.ts';

export interface JobPlace {
  folder: string;
  recipe: Recipe;
}

export const SLURM_JOBS = {
  inspectJobFolder: async (place: Pick<JobOrder, 'folder' | 'run'>) =>
    (await import('../slurm/write.ts')).inspectFolder(place),
  writeJob: async (order: JobOrder) => (await import('../slurm/write.ts')).writeJob(order),
  jobState: async ({ folder, recipe }: JobPlace) =>
    (await import('../slurm/scheduler.ts')).jobState(await openJob(folder, recipe)),
  submitJob: async ({ folder, recipe }: JobPlace) =>
    (await import('../slurm/scheduler.ts')).submitJob(await openJob(folder, recipe)),
  cancelJob: async ({ folder, recipe }: JobPlace) =>
    (await import('../slurm/scheduler.ts')).cancelJob(await openJob(folder, recipe)),
  collectJob: async (job: CollectionJob, tell: (networks: CollectedNetworks) => void) =>
    (await import('../slurm/collect.ts')).collect(job, tell),
};
