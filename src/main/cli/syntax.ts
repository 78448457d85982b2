import type { Command, Option } from 'commander';
import { readingOf } from '../../shared/reporting/run.ts';
import { SYNTAX_DISTANCES, type SyntaxDistance } from '../../shared/sources/syntax/distances.ts';
import { readPivot } from '../../shared/sources/syntax/pivot.ts';
import { questionMarkSchema, type QuestionMark } from '../../shared/sources/syntax/question-mark.ts';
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
  sixColumns?: number;
  questionMark?: QuestionMark;
  without?: string[];
  withoutIncomparable?: boolean;
}

export const questionMarkOption = (): Option =>
  choice(
    '--question-mark <meaning>',
    'what ? means, where a table leaves that open and the distance depends on it',
    questionMarkSchema.options,
  );

export function addSyntaxCommand(program: Command): void {
  const command = program
    .command('syntax')
    .description('build a tree from a table of syntactic parameters, and test it')
    .addOption(choice('--distance <name>', '(default: rarity; steinhaus is as published)', SYNTAX_DISTANCES))
    .option(
      '--pivot <pivot>',
      "of the rarity or steinhaus distance: undefined (default), minus, a language, or values such as '+,-,0,0.3'",
    )
    .option('--pivots <n>', 'test the tree with this many random pivots', number)
    .option(
      '--bootstrap <n>',
      'bootstrap replicates for its support, or 0 for none (default: 1000 for a small table, 100 up to 500 languages)',
      number,
    )
    .option(
      '--six-columns <n>',
      'test the tree with this many replicates of the six-column resampling of Ceolin et al.',
      number,
    )
    .addOption(questionMarkOption())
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
