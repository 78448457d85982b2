import { existsSync } from 'node:fs';
import { InvalidArgumentError, type Command } from 'commander';
import type { Api } from '../../shared/api/contract.ts';
import type { TableSource } from '../../shared/api/tables.ts';
import {
  MULTISTATE_CHOICES,
  ORIENTATIONS,
  type ReadingChoices,
} from '../../shared/sources/syntax/raw-table.ts';
import { MEANINGS, type Meaning } from '../../shared/sources/syntax/symbols.ts';
import { choice } from './options.ts';

export interface TableOptions extends Pick<ReadingChoices, 'multistate' | 'sheet'> {
  languagesIn?: ReadingChoices['orientation'];
  symbol?: ReadingChoices['symbols'];
  languages?: string;
  parameters?: string;
}

function addSymbol(text: string, earlier: [string, Meaning][] = []): [string, Meaning][] {
  const [, symbol, given] = /^(.*)=([^=]+)$/.exec(text) ?? [];
  const meaning = given === '+' ? 'plus' : given === '-' ? 'minus' : given?.toLowerCase();
  if (!Object.hasOwn(MEANINGS, meaning ?? ''))
    throw new InvalidArgumentError('Write SYMBOL=plus, minus, undefined or unknown.');
  return [...earlier, [symbol, meaning as Meaning]];
}

export const withTableOptions = (command: Command): Command =>
  command
    .argument(
      '<table>',
      'CSV, TSV, text, xlsx, NEXUS or CLDF; an id from `tables`; `example`; or `download:ceolin2020`',
    )
    .optionsGroup('How the file is read:')
    .addOption(
      choice(
        '--languages-in <side>',
        'where the languages are (default: as the headings suggest)',
        ORIENTATIONS,
      ),
    )
    .option(
      '--symbol <symbol=meaning>',
      'plus, minus, undefined or unknown, as in "?=unknown"; repeatable',
      addSymbol,
    )
    .addOption(choice('--multistate <what>', 'for features with more than two states', MULTISTATE_CHOICES))
    .option('--sheet <name>', 'of an xlsx file (default: the first)')
    .option('--languages <file>', 'a side table of names, glottocodes and coordinates')
    .option('--parameters <file>', 'a side table of labels, names and implications');

export async function tableSource(api: Api, argument: string, options: TableOptions): Promise<TableSource> {
  if (!existsSync(argument)) {
    if (argument === 'example') return 'example';
    if (argument === 'download:ceolin2020') return 'ceolin2020';
    const stored = (await api('tables.list')).filter(({ id }) => id.startsWith(argument));
    if (stored.length === 1) return { id: stored[0].id };
  }
  const [languages, parameters] = [options.languages, options.parameters].map((path) =>
    path ? { path } : undefined,
  );
  const { languagesIn: orientation, symbol: symbols, multistate, sheet } = options;
  return {
    files: [{ path: argument }],
    languages,
    parameters,
    choices: { orientation, symbols, multistate, sheet },
  };
}
