import type { Command } from 'commander';
import type { Grouping } from '../../shared/analysis/relatedness/groups.ts';
import {
  describeFindings,
  describeMeaning,
  describeNull,
  describePair,
  describeRelatednessMethod,
} from '../../shared/reporting/relatedness.ts';
import { plural } from '../../shared/wording.ts';
import {
  choice,
  RUN_ARGUMENT,
  viewChange,
  withApi,
  withCommonOptions,
  withViewOptions,
  type CommonOptions,
  type ViewOptions,
} from './options.ts';
import { print } from './print.ts';

export interface GroupOptions {
  group?: string[][];
  by?: 'families' | 'languages';
}

const addGroup = (text: string, earlier: string[][] = []): string[][] => [
  ...earlier,
  text
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean),
];

export const withGroupOptions = (command: Command): Command =>
  command
    .option(
      '--group <A,B>',
      'families or languages whose relatedness is tested as one; give two or more',
      addGroup,
    )
    .addOption(
      choice(
        '--by <unit>',
        "test every pair of these (default: families, or a short word list's languages)",
        ['families', 'languages'],
      ).conflicts('group'),
    );

export const groupingFrom = ({ group, by }: GroupOptions): Grouping | undefined => group ?? by;

const MOST_PRINTED = 30;

export function addRelateCommand(program: Command): void {
  const command = program
    .command('relate')
    .description('test whether families, or any groups, of a table or word list are closer than chance')
    .argument(...RUN_ARGUMENT);
  withCommonOptions(withViewOptions(withGroupOptions(command))).action(
    (run: string, options: CommonOptions & ViewOptions & GroupOptions) =>
      withApi(options, async (api) => {
        const found = await api('relatedness.get', {
          run,
          ...viewChange(options),
          groups: groupingFrom(options),
        });
        const { groups, pairs, notes, test } = found;
        for (const note of notes) console.error(note);
        const json = {
          ...found,
          pairs: pairs.map(({ first, second, ...rest }) => ({
            groups: [groups[first].name, groups[second].name],
            ...rest,
          })),
        };
        print(options, json, [
          describeFindings(found),
          ...pairs.slice(0, MOST_PRINTED).map((pair) => `  ${describePair(found, pair)}`),
          ...(pairs.length > MOST_PRINTED
            ? [`  and ${plural(pairs.length - MOST_PRINTED, 'more pair')}, which --json lists`]
            : []),
          describeNull(found),
          describeRelatednessMethod(test),
          describeMeaning(test),
        ]);
      }),
  );
}
