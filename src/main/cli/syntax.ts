import type { Command } from 'commander';
import { readingOf } from '../../shared/reporting/run.ts';
import { SYNTAX_DISTANCES, type SyntaxDistance } from '../../shared/sources/syntax/distances.ts';
import { readPivot } from '../../shared/sources/syntax/pivot.ts';
import { follow } from './follow.ts';
import { reportReading } from './grid-options.ts';
import { choice, number, withApi, withRunOptions, type RunOptions } from './options.ts';
import { checkDestination, deliver } from './output.ts';
import { tableSource, withTableOptions, type TableOptions } from './table-options.ts';

interface SyntaxOptions extends RunOptions, TableOptions {
  distance?: SyntaxDistance;
  pivot?: string;
  pivots?: number;
  bootstrap?: number;
  without?: string[];
  withoutIncomparable?: boolean;
}

export function addSyntaxCommand(program: Command): void {
  const command = program
    .command('syntax')
    .description('build a tree from a table of syntactic parameters, and test it')
    .addOption(choice('--distance <name>', '(default: steinhaus)', SYNTAX_DISTANCES))
    .option(
      '--pivot <pivot>',
      "of the steinhaus distance: undefined (default), minus, a language, or values such as '+,-,0,0.3'",
    )
    .option('--pivots <n>', 'test the tree with this many random pivots', number)
    .option('--bootstrap <n>', 'test the tree with this many bootstrap replicates', number)
    .option('--without <language>', 'leave a language out; repeatable', (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .option('--without-incomparable', 'leave out enough languages that every pair has something to compare');
  withTableOptions(withRunOptions(command)).action(async (table: string, options: SyntaxOptions) => {
    await checkDestination(options);
    await withApi(options, async (api) => {
      const run = await api('runs.startSyntax', {
        ...options,
        source: await tableSource(api, table, options),
        pivot: options.pivot === undefined ? undefined : readPivot(options.pivot),
        linkage: options.tree,
      });
      reportReading(readingOf(run.method));
      if (await follow(api, run)) await deliver(api, run, options);
    });
  });
}
