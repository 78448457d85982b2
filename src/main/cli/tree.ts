import type { Command } from 'commander';
import { readingOf } from '../../shared/reporting/run.ts';
import { reportReading } from './grid-options.ts';
import { number, withApi, withOutputOptions, withRootAndCut, type RunOptions } from './options.ts';
import { checkDestination, deliver } from './output.ts';

export function addTreeCommand(program: Command): void {
  const command = program
    .command('tree')
    .description("open another program's tree as a run, with its support values")
    .argument('<file>', 'Newick or NEXUS, as BEAST, MrBayes and IQ-TREE write them')
    .option('--languages <file>', 'a table of names, glottocodes and places')
    .option('--number <n>', 'which of several trees in the file, from 1', number)
    .option('--name <name>', "the run's name in the history");
  withOutputOptions(withRootAndCut(command)).action(
    async (path: string, options: RunOptions & { languages?: string; number?: number }) => {
      await checkDestination(options);
      await withApi(options, async (api) => {
        const from = {
          file: { path },
          languages: options.languages ? { path: options.languages } : undefined,
          number: options.number,
        };
        const run = await api('runs.startTree', { ...options, from });
        reportReading(readingOf(run.method));
        await deliver(api, run, options);
      });
    },
  );
}
