import { sum } from '../arrays.ts';
import { formatCount, listSome, plural } from '../wording.ts';

const TASK_STATES = ['done', 'running', 'waiting', 'stopped', 'idle'] as const;

export interface TaskState {
  /** `stopped` began and is neither done nor in the queue; `idle` has not even begun. */
  state: (typeof TASK_STATES)[number];
  networks: number;
  trained: number;
  /** Why it waits, or the end of its log if it stopped. */
  remark?: string;
}

/** A job, as its folder and Slurm's queue show it. */
export interface JobState {
  folder: string;
  /** Whether Slurm answered. Otherwise only the folder is known. */
  slurm: boolean;
  /** Why it didn't, though it is on this computer. */
  problem?: string;
  tasks: TaskState[];
}

export interface Submission {
  /** Slurm's number for the array, unless there was nothing to submit. */
  job: string | null;
  tasks: number[];
  /** Its number for the check of a node, for which the tasks wait. */
  check?: string;
}

export interface Collection {
  /** The networks that the library lacked. */
  added: number;
  missing: number;
  notes: string[];
}

export const isResultFile = (name: string): boolean => /^stammbaum-.*\.networks$/.test(name);
export const isQueued = ({ state }: TaskState): boolean => state === 'running' || state === 'waiting';
export const needsSubmitting = ({ state }: TaskState): boolean => state === 'stopped' || state === 'idle';

export function describeJob({ slurm, tasks }: JobState): string {
  const titles = { stopped: slurm ? 'stopped' : 'unfinished', idle: slurm ? 'not submitted' : 'not back' };
  const counts = TASK_STATES.flatMap((state) => {
    const { length } = tasks.filter((task) => task.state === state);
    return length ? `${formatCount(length)} ${titles[state as keyof typeof titles] ?? state}` : [];
  });
  const [trained, networks] = [
    sum(tasks.map((task) => task.trained)),
    sum(tasks.map((task) => task.networks)),
  ];
  return `${plural(tasks.length, 'task')}: ${counts.join(', ')}. ${formatCount(trained)} of ${plural(networks, 'network')} trained.`;
}

/** The first few different remarks, each with its tasks. */
export function jobRemarks({ tasks }: JobState): string[] {
  const byRemark = new Map<string, string[]>();
  tasks.forEach(({ remark }, k) => remark && byRemark.set(remark, [...(byRemark.get(remark) ?? []), `${k}`]));
  return [...byRemark]
    .slice(0, 3)
    .map(([remark, which]) => `${which.length > 1 ? 'Tasks' : 'Task'} ${listSome(which)}: ${remark}`);
}

export const describeSubmission = ({ job, tasks, check }: Submission): string =>
  job
    ? `Submitted ${plural(tasks.length, 'task')} as Slurm job ${job}.${check ? ` They start once job ${check} has checked a node.` : ''}`
    : 'Nothing to submit: every task is done or in the queue.';

export const describeCollection = ({ added, missing }: Collection): string =>
  `Collected ${plural(added, 'new network')}; ${missing ? `${formatCount(missing)} still missing` : 'none is missing'}.`;

/** What to do with a job where there is no Slurm. */
export const CARRYING_STEPS = [
  'Copy the folder to the cluster.',
  'In the folder there, run: bash job.sh submit',
  'To see how far it is, run: bash job.sh status',
  'Copy its results folder back, and collect it.',
];

/** How long to leave Slurm and the disk alone: more after a long watch, or a slow answer. */
export const pollMilliseconds = (watched: number, answered: number): number =>
  Math.max(1000, Math.min(watched / 4, 30_000), 5 * answered);
