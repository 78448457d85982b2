import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import {
  needsSubmitting,
  type JobState,
  type Submission,
  type TaskState,
} from '../../../shared/slurm/state.ts';
import { InputError, messageOf } from '../../../shared/errors.ts';
import { makeFolder } from '../../folders.ts';
import { LOGS, networksOf, RESULTS, type Job } from './job.ts';
import { CHECK_LOG, CHECK_MINUTES, CHECK_SCRIPT, checkFailure } from './node-check.ts';
import { namesIn, untrained } from './results.ts';

export const ARRAY_SCRIPT = 'job.sbatch';
export const LOG_PATTERN = `${LOGS}/%a.log`;
const PATIENCE_MILLISECONDS = 60_000;

export const hasSlurm = async (): Promise<boolean> => Boolean(await which('sbatch', { nothrow: true }));

async function slurm(program: string, args: string[], cwd: string): Promise<string> {
  // The user's standing filters for squeue and scancel would hide tasks.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([key]) => !/^S(QUEUE|CANCEL)_/.test(key)),
  );
  try {
    return (await promisify(execFile)(program, args, { cwd, env, timeout: PATIENCE_MILLISECONDS })).stdout;
  } catch (error) {
    const { code, stderr } = error as { code?: unknown; stderr?: string };
    throw new InputError(
      code === 'ENOENT'
        ? `Slurm is not on this computer: there is no ${program}.`
        : stderr?.trim() || `Slurm did not answer ${program}.`,
    );
  }
}

/** The tasks that are waiting or running, by their numbers. The folder is of use even while Slurm is down. */
export async function askQueue({
  name,
  folder,
}: Pick<Job, 'name' | 'folder'>): Promise<
  Pick<JobState, 'slurm' | 'problem'> & { queued: Map<number, Pick<TaskState, 'state' | 'remark'>> }
> {
  const queued = new Map();
  if (!(await hasSlurm())) return { slurm: false, queued };
  try {
    const listing = await slurm(
      'squeue',
      [`--name=${name}`, '--all', '--array', '--noheader', '--format=%K %T %r'],
      folder,
    );
    for (const [, task, state, reason] of listing.matchAll(/^(\d+) (\S+) (.*)$/gm)) {
      const remark =
        reason === 'None'
          ? undefined
          : `waiting (${reason === 'Dependency' ? 'for the check of a node' : reason})`;
      queued.set(Number(task), state === 'PENDING' ? { state: 'waiting', remark } : { state: 'running' });
    }
    return { slurm: true, queued };
  } catch (error) {
    return { slurm: false, problem: `Slurm's queue could not be read. ${messageOf(error)}`, queued };
  }
}

export async function jobState(job: Job): Promise<JobState> {
  const { folder } = job;
  // The queue comes first, or a task that ends in between would seem to have stopped short.
  const { queued, ...answer } = await askQueue(job);
  const [results, logs] = await Promise.all([RESULTS, LOGS].map((name) => namesIn(join(folder, name))));
  const lastLine = async (log: string): Promise<string | undefined> =>
    logs.includes(log)
      ? (await readFile(join(folder, LOGS, log), 'utf8')).trim().split('\n').at(-1)
      : undefined;
  const failure = checkFailure(await lastLine(basename(CHECK_LOG)));
  const tasks: TaskState[] = [];
  for (let task = 0; task < job.tasks; task++) {
    const networks = networksOf(job, task).length;
    const trained = networks - (await untrained(job, task, results)).length;
    const log = `${task}.log`;
    if (trained === networks) tasks.push({ networks, trained, state: 'done' });
    else if (queued.has(task)) tasks.push({ networks, trained, ...queued.get(task)! });
    else {
      const state = trained || logs.includes(log) ? 'stopped' : 'idle';
      tasks.push({ networks, trained, state, remark: failure ?? (await lastLine(log)) });
    }
  }
  return { folder, ...answer, tasks };
}

/** Such as 0-3,7. Slurm limits the length of the list. */
function spans(tasks: number[]): string {
  const firsts = tasks.filter((task, k) => tasks[k - 1] !== task - 1);
  const lasts = tasks.filter((task, k) => tasks[k + 1] !== task + 1);
  return firsts.map((first, k) => (first === lasts[k] ? first : `${first}-${lasts[k]}`)).join();
}

/** `options` go to sbatch, where they override the script's. */
export async function submitJob(job: Job, options: string[] = []): Promise<Submission> {
  const state = await jobState(job);
  if (state.problem) throw new InputError(state.problem);
  const tasks = state.tasks.flatMap((task, k) => (needsSubmitting(task) ? k : []));
  if (tasks.length === 0) return { job: null, tasks };
  makeFolder(join(job.folder, LOGS));
  await rm(join(job.folder, CHECK_LOG), { force: true });
  async function submit(script: string, log: string, ...own: string[]): Promise<string> {
    // Slurm would take a % in the folder's own path for a pattern too.
    const output = join(resolve(job.folder).replaceAll('%', '%%'), log);
    const args = [...options, '--parsable', `--job-name=${job.name}`, `--output=${output}`, ...own, script];
    return (await slurm('sbatch', args, job.folder)).trim().split(';')[0];
  }
  // A lone task is its own check. Whoever deletes the script does without one.
  const check =
    tasks.length > 1 && existsSync(join(job.folder, CHECK_SCRIPT))
      ? await submit(CHECK_SCRIPT, CHECK_LOG, `--time=${CHECK_MINUTES}`)
      : undefined;
  const afterCheck = check ? [`--dependency=afterok:${check}`, '--kill-on-invalid-dep=yes'] : [];
  try {
    return {
      job: await submit(ARRAY_SCRIPT, LOG_PATTERN, `--array=${spans(tasks)}`, ...afterCheck),
      tasks,
      check,
    };
  } catch (error) {
    if (check) await slurm('scancel', [check], job.folder);
    throw error;
  }
}

export async function cancelJob({ name, folder }: Job): Promise<undefined> {
  await slurm('scancel', [`--name=${name}`], folder);
}
