import { z } from 'zod';
import { resourcesSchema, type Resources } from '../slurm/resources.ts';
import type { Collection, JobState, Submission } from '../slurm/state.ts';
import type { Run } from '../runs/run.ts';
import { file, lasting, run } from './fields.ts';
import { textRequest } from './runs.ts';

export const SLURM_REQUESTS = {
  'slurm.startText': lasting(textRequest),
  'slurm.get': run,
  'slurm.write': lasting(
    run.extend({
      resources: resourcesSchema.default({}),
      folder: file.optional(),
      node: file.optional(),
      replace: z.boolean().default(false),
    }),
  ),
  'slurm.submit': run,
  'slurm.state': run.extend({ folder: file.optional() }),
  'slurm.cancel': run,
  'slurm.collect': lasting(run.extend({ from: z.array(file).optional() })),
} as const;

export interface SlurmSetup {
  /** Where the run's job is, if it has one. */
  folder: string | null;
  /** What that job was given, or else the last job's partition and account. */
  resources: Resources;
  /** Whether Slurm is on this computer. */
  slurm: boolean;
  /** Where to get Node for Linux, if a job can't be written without. */
  nodeAddress: string | null;
}

export interface SlurmReplies {
  /** Takes what `runs.startText` takes, and leaves the run paused, with nothing trained. */
  'slurm.startText': Run;
  'slurm.get': SlurmSetup;
  /** The job holds the networks that the library lacks. Work on the run here is paused. */
  'slurm.write': JobState;
  /** Only the tasks that are neither done nor in the queue. */
  'slurm.submit': Submission;
  'slurm.state': JobState;
  'slurm.cancel': undefined;
  /** From the job's own folder, or these folders and files. Once no network is missing, the run is resumed. */
  'slurm.collect': Collection;
}
