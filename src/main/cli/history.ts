import type { Command } from 'commander';
import type { Request } from '../../shared/api/contract.ts';
import { DISTANCES } from '../../shared/api/requests.ts';
import { describeStatus } from '../../shared/runs/describe.ts';
import type { RunSummary } from '../../shared/runs/run.ts';
import { LINKAGES } from '../../shared/trees/linkage.ts';
import { plural } from '../../shared/wording.ts';
import { follow } from './follow.ts';
import { choice, number, withApi, withCommonOptions, withOutputOptions } from './options.ts';
import type { CommonOptions, OutputOptions, RunOptions } from './options.ts';
import { checkDestination, deliver } from './output.ts';

const RUN_ARGUMENT = ['<run>', "the run's id, or its first few characters"] as const;

const line = (run: RunSummary): string =>
  [
    run.run.slice(0, 8),
    new Date(run.created).toLocaleString('sv').slice(0, 16),
    describeStatus(run).padEnd(16),
    plural(run.size, 'language').padStart(15),
    run.name,
  ].join('  ');

export function addHistoryCommands(program: Command): void {
  withCommonOptions(program.command('runs').description('list the runs in the library, newest first')).action(
    (options: CommonOptions) =>
      withApi(options, async (api) => {
        const runs = await api('runs.list');
        console.log(
          options.json ? JSON.stringify(runs, null, 2) : runs.map(line).join('\n') || 'No runs yet.',
        );
      }),
  );

  const resume = program
    .command('resume')
    .description('go on with a paused, cancelled or failed run')
    .argument(...RUN_ARGUMENT)
    .option('--threads <n>', 'processor threads (default: all)', number);
  withOutputOptions(resume).action(async (id: string, options: OutputOptions & { threads?: number }) => {
    await checkDestination(options);
    await withApi(options, async (api) => {
      await api('runs.resume', { run: id, threads: options.threads });
      const run = await api('runs.get', { run: id });
      if (await follow(api, run)) await deliver(api, run, options);
    });
  });

  const show = program
    .command('show')
    .description('print or export a finished run, with another distance or linkage if you like')
    .argument(...RUN_ARGUMENT)
    .addOption(choice('--distance <formula>', "(default: the run's own)", DISTANCES))
    .addOption(choice('--tree <linkage>', "(default: the run's own)", LINKAGES));
  withOutputOptions(show).action(
    async (id: string, options: RunOptions & Pick<Request<'runs.result'>, 'distance'>) => {
      await checkDestination(options);
      await withApi(options, async (api) => {
        const view = { distance: options.distance, linkage: options.tree };
        await deliver(api, await api('runs.get', { run: id }), options, view);
      });
    },
  );
}
