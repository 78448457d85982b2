// The commands of a job's own job.sh, which runs them in the job's folder.
import { availableParallelism, hostname } from 'node:os';
import { Command } from 'commander';
import { describeJob, describeSubmission, jobRemarks } from '../../shared/slurm/state.ts';
import { plural } from '../../shared/wording.ts';
import { openJob } from '../compute/slurm/job.ts';
import { checkNode } from '../compute/slurm/node-check.ts';
import { cancelJob, jobState, submitJob } from '../compute/slurm/scheduler.ts';
import { performTask } from '../compute/slurm/task.ts';

export const program = new Command('bash').exitOverride();
const script = program.command('job.sh').alias('in-job');

/** An open graphics card would keep the process alive. */
const endWith = (line: string): void => void process.stdout.write(`${line}\n`, () => process.exit());

script
  .command('submit')
  .description('submit the tasks that are neither done nor in the queue')
  .argument('[sbatch-options...]')
  .allowUnknownOption()
  .action(async (options: string[]) =>
    console.log(describeSubmission(await submitJob(await openJob('.'), options))),
  );

script
  .command('status')
  .description('say how far the tasks are')
  .action(async () => {
    const state = await jobState(await openJob('.'));
    console.log([describeJob(state), ...jobRemarks(state)].join('\n'));
  });

script
  .command('cancel')
  .description('take the tasks out of the queue, keeping what they have trained')
  .action(async () => cancelJob(await openJob('.')));

script
  .command('check')
  .description("say whether this machine can train the job's networks")
  .action(async () => endWith(await checkNode(await openJob('.'))));

script
  .command('task')
  .description('train one task here and now')
  .argument('<number>')
  .action(async (task: string) => {
    const threads = Number(process.env.SLURM_CPUS_PER_TASK ?? availableParallelism());
    console.log(`Began on ${hostname()}, with ${plural(threads, 'core')}.`);
    const trained = await performTask(await openJob('.'), Number(task), threads);
    endWith(`Trained ${plural(trained, 'network')}.`);
  });
