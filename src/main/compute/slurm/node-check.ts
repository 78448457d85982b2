// A short job of its own tries one node, with a task's resources, so that a thousand tasks don't fail one by one.
import { openDevice } from '../training/open-device.ts';
import { LOGS, type Job } from './job.ts';

export const CHECK_SCRIPT = 'check.sbatch';
export const CHECK_LOG = `${LOGS}/check.log`;
/** So short a job fits into the gaps between others. */
export const CHECK_MINUTES = 10;
const PASSED = 'This node can train';

/** Throws, with the cause, if this machine can't run the job's engine. */
export async function checkNode({ engine }: Job): Promise<string> {
  const { name } = await openDevice({ engine, threads: 1 });
  return `${PASSED}, on ${name}.`;
}

/** Why the last check failed, from the last line of its log. */
export const checkFailure = (lastLine?: string): string | undefined =>
  lastLine && !lastLine.startsWith(PASSED)
    ? `not started, since the check of a node failed. ${lastLine.replace(/^stammbaum: /, '')}`
    : undefined;
