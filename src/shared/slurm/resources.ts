import { z } from 'zod';
import { NOMINAL_SPEED, trainingSeconds } from '../sources/text/cost.ts';
import type { TextMethod } from '../sources/text/method.ts';

/** Slurm's own limit on an array, unless the cluster has raised it. */
const MOST_TASKS = 1000;

/** Each value goes into an #SBATCH line, so none may hold a space, a quote, a # or a line break. */
const word = (title: string, pattern: RegExp, example: string): z.ZodOptional<z.ZodString> =>
  z.string().max(200).regex(pattern, `Write the ${title} like ${example}.`).optional();
const NAME = /^[\p{L}\p{N}_.,:@+/-]+$/u;

export const resourcesSchema = z.object({
  partition: word('partition', NAME, 'short or short,long, without spaces or quotes'),
  account: word('account', NAME, 'ling-2041, without spaces or quotes'),
  // Slurm would read 2:30 as two and a half minutes.
  time: word(
    'time limit',
    /^(\d+|\d+:\d\d:\d\d|\d+-\d+(:\d\d){0,2})$/,
    '90 (minutes), 4:00:00 (hours) or 2-0 (days)',
  ),
  tasks: z.int().min(1).max(MOST_TASKS).optional(),
  cpus: z.int().min(1).max(1024).optional(),
  memory: word('memory', /^[1-9]\d*[MGT]$/i, '500M or 4G'),
  gpu: word('graphics card', /^[\w.-]+$/, 'a100'),
  sbatch: z
    .string()
    .max(1000)
    .regex(
      /^(--[a-z][a-z-]*(=[\p{L}\p{N}_.,:@+/=&|*[\]-]+)?( +|$))+$/u,
      'Write the other options like --qos=long --nice=5.',
    )
    .optional(),
});

/** What a job asks of the cluster. */
export type Resources = z.infer<typeof resourcesSchema>;
export type SettledResources = Resources & Required<Pick<Resources, 'tasks' | 'cpus' | 'time'>>;

/** The name and explanation of each, for the window and for `--help`. */
export const RESOURCE_HELP: Record<keyof Resources, [name: string, explanation: string]> = {
  partition: ['Partition', "The queue, if not the cluster's usual one."],
  account: ['Account', 'The project that pays, if the cluster asks.'],
  tasks: ['Tasks', 'How many parts the run is cut into.'],
  cpus: ['Processors', 'The cores of each task.'],
  time: ['Time limit', 'For each task, as hours:minutes:seconds.'],
  memory: ['Memory', 'For each task, such as 4G.'],
  gpu: ['Graphics card', 'One kind, such as a100. Otherwise any.'],
  sbatch: ['Other options', 'For sbatch, such as --qos=long.'],
};

export const RESOURCE_NAMES = Object.keys(RESOURCE_HELP) as (keyof Resources)[];

/** Short tasks get through a queue sooner. */
const TASK_SECONDS = 1800;
/** A modest card, as so many cores. */
const CORES_PER_CARD = 16;

/** Fills in what the user left open. The nodes' speed is unknown, so the time limit is generous. */
export function settleResources(
  given: Resources,
  { network, engine }: TextMethod,
  networks: number,
): SettledResources {
  const cpus = given.cpus ?? 1;
  const seconds =
    trainingSeconds(network, networks, NOMINAL_SPEED) / (engine === 'webgpu' ? CORES_PER_CARD : cpus);
  const tasks = Math.max(1, Math.min(given.tasks ?? Math.ceil(seconds / TASK_SECONDS), networks, MOST_TASKS));
  const minutes = 10 + Math.ceil((4 * seconds) / tasks / 60);
  const time = given.time ?? `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}:00`;
  return { ...given, tasks, cpus, time };
}
