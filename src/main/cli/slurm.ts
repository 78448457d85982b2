import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import type { Api } from '../../shared/api/contract.ts';
import type { FileReference } from '../../shared/api/fields.ts';
import { RESOURCE_HELP, RESOURCE_NAMES, type Resources } from '../../shared/slurm/resources.ts';
import {
  CARRYING_STEPS,
  describeCollection,
  describeJob,
  describeSubmission,
  isQueued,
  jobRemarks,
  pollMilliseconds,
  type JobState,
} from '../../shared/slurm/state.ts';
import { InputError } from '../../shared/errors.ts';
import { follow } from './follow.ts';
import { number, RUN_ARGUMENT, withApi, withCommonOptions, withOutputOptions } from './options.ts';
import type { CommonOptions, OutputOptions } from './options.ts';
import { checkDestination, deliver } from './output.ts';
import { print } from './print.ts';

const INCOMPLETE = 3;

interface JobOptions extends CommonOptions, Resources {
  to?: string;
  node?: string;
  force?: boolean;
}

interface CollectOptions extends OutputOptions {
  from?: string;
  wait?: boolean;
}

const fileAt = (path?: string): FileReference | undefined => (path === undefined ? undefined : { path });

function printState(options: CommonOptions, state: JobState): void {
  const steps = state.slurm
    ? []
    : [state.problem ?? 'Slurm is not on this computer.', ...CARRYING_STEPS.map((step) => `- ${step}`)];
  print(options, state, [
    `The job is in ${state.folder}`,
    describeJob(state),
    ...jobRemarks(state),
    ...steps,
  ]);
}

function withJobOptions(command: Command): Command {
  withCommonOptions(command)
    .option('--to <folder>', 'where the job goes (default: beside the library)')
    .option('--node <file>', "the .tar.gz of Node for Linux, if this computer's won't run on the cluster")
    .option('--force', 'write the job again, keeping its results')
    .optionsGroup('What is asked of the cluster:');
  for (const name of RESOURCE_NAMES) {
    if (name === 'tasks' || name === 'cpus') command.option(`--${name} <n>`, RESOURCE_HELP[name][1], number);
    else command.option(`--${name} <text>`, RESOURCE_HELP[name][1]);
  }
  return command;
}

/** A job that is written again keeps the options that are not given anew. An empty one is dropped. */
async function write(api: Api, run: string, options: JobOptions): Promise<JobState> {
  const job = await api('slurm.get', { run });
  const earlier = job.folder ? job.resources : {};
  const resources = Object.fromEntries(
    RESOURCE_NAMES.map((name) => [name, options[name] === '' ? undefined : (options[name] ?? earlier[name])]),
  );
  const [folder, node] = [options.to, options.node].map(fileAt);
  return api('slurm.write', { run, resources, folder, node, replace: options.force });
}

async function submit(api: Api, run: string, options: JobOptions): Promise<void> {
  const { folder, slurm } = await api('slurm.get', { run });
  const changed = [...RESOURCE_NAMES, 'to', 'node', 'force'].some((name) => name in options);
  if (!folder || changed) {
    const written = await write(api, run, options);
    if (slurm) console.error(`The job is in ${written.folder}`);
  }
  if (!slurm) return printState(options, await api('slurm.state', { run }));
  const submission = await api('slurm.submit', { run });
  print(options, submission, [describeSubmission(submission)]);
}

async function awaitTasks(api: Api, run: string, from?: string): Promise<void> {
  const began = Date.now();
  for (let shown = ''; ;) {
    const asked = Date.now();
    const state = await api('slurm.state', { run, folder: fileAt(from) });
    // A long wait outlasts a busy controller.
    if (state.problem && !shown) throw new InputError(state.problem);
    const report = state.problem ?? [describeJob(state), ...jobRemarks(state)].join('\n');
    if (report !== shown) console.error((shown = report));
    if (!state.problem && !state.tasks.some(isQueued)) return;
    await sleep(pollMilliseconds(asked - began, Date.now() - asked));
  }
}

async function collect(api: Api, run: string, options: CollectOptions): Promise<void> {
  if (options.wait) await awaitTasks(api, run, options.from);
  const from = fileAt(options.from);
  const collection = await api('slurm.collect', { run, from: from && [from] });
  for (const note of collection.notes) console.error(note);
  if (collection.missing) {
    process.exitCode = INCOMPLETE;
    const advice = 'Collect again later. If tasks have stopped, submit again, or resume the run here.';
    return print(options, collection, [describeCollection(collection), advice]);
  }
  console.error(describeCollection(collection));
  const resumed = await api('runs.get', { run });
  if (await follow(api, resumed)) await deliver(api, resumed, options);
}

export function addSlurmCommands(program: Command): void {
  const slurm = program.command('cluster').description("train a text run's networks on a Slurm cluster");
  const add = (name: string, description: string): Command =>
    slurm
      .command(name)
      .description(description)
      .argument(...RUN_ARGUMENT);
  const FROM = ['--from <folder>', 'a copy of the job that came back from the cluster'] as const;

  withJobOptions(add('write', 'write a job folder that needs nothing installed on the cluster')).action(
    (run: string, options: JobOptions) =>
      withApi(options, async (api) => printState(options, await write(api, run, options))),
  );

  withJobOptions(add('submit', 'submit the tasks that are missing, writing the job first if need be')).action(
    (run: string, options: JobOptions) => withApi(options, (api) => submit(api, run, options)),
  );

  withCommonOptions(add('status', 'say how far the tasks are').option(...FROM)).action(
    (run: string, options: CollectOptions) =>
      withApi(options, async (api) =>
        printState(options, await api('slurm.state', { run, folder: fileAt(options.from) })),
      ),
  );

  withCommonOptions(add('cancel', 'take the tasks out of the queue, keeping what they have trained')).action(
    (run: string, options: CommonOptions) =>
      withApi(options, async (api) => {
        await api('slurm.cancel', { run });
        printState(options, await api('slurm.state', { run }));
      }),
  );

  withOutputOptions(
    add('collect', 'take the trained networks into the library, and finish the run if none is missing')
      .option(...FROM)
      .option('--wait', 'first wait until no task is in the queue'),
  ).action(async (run: string, options: CollectOptions) => {
    await checkDestination(options);
    await withApi(options, (api) => collect(api, run, options));
  });
}
