import type { Command } from 'commander';
import { readingOf } from '../../shared/reporting/run.ts';
import {
  LOANS,
  MOST_SUPPORTED,
  SOUNDS,
  WORD_DISTANCES,
  type WordSettings,
} from '../../shared/sources/words/settings.ts';
import { follow } from './follow.ts';
import { reportReading } from './grid-options.ts';
import { choice, number, withApi, withRunOptions, type RunOptions } from './options.ts';
import { checkDestination, deliver } from './output.ts';
import { listSource, withListOptions, type ListOptions } from './word-list-options.ts';
import { addListCommands } from './word-lists.ts';

function addWordsCommand(program: Command): void {
  const command = program
    .command('words')
    .description('build a tree from a word list, and test it')
    .addOption(
      choice(
        '--distance <name>',
        '(default: cognates where they are judged, and else ldnd)',
        Object.keys(WORD_DISTANCES),
      ),
    )
    .addOption(
      choice(
        '--sounds <what>',
        'what is compared (default: segments for ldn, classes for ldnd)',
        Object.keys(SOUNDS),
      ),
    )
    .addOption(
      choice(
        '--loans <whether>',
        'the forms marked as loans (default: in, but out for ASJP lists)',
        Object.keys(LOANS),
      ),
    )
    .option(
      '--bootstrap <n>',
      `resample the concepts this many times (default: 100, up to ${MOST_SUPPORTED} languages)`,
      number,
    )
    .option('--without <language>', 'leave a language out; repeatable', (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .option('--without-sparse', 'leave out the languages that have too few concepts')
    .option('--threads <n>', '(default: one for each core)', number);
  withListOptions(withRunOptions(command, 'nj')).action(
    async (list: string, options: RunOptions & ListOptions & Partial<WordSettings>) => {
      await checkDestination(options);
      await withApi(options, async (api) => {
        const source = await listSource(api, list, options);
        const run = await api('runs.startWords', { ...options, source, linkage: options.tree });
        reportReading(readingOf(run.method));
        if (await follow(api, run)) await deliver(api, run, { ...options, distance: undefined });
      });
    },
  );
}

export function addWordListCommands(program: Command): void {
  addWordsCommand(program);
  addListCommands(program);
}
