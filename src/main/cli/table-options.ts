import { existsSync } from 'node:fs';
import { InvalidArgumentError, type Command } from 'commander';
import type { Api } from '../../shared/api/contract.ts';
import type { TableFilesReference, TableSource } from '../../shared/api/tables.ts';
import { InputError } from '../../shared/errors.ts';
import {
  MULTISTATE_CHOICES,
  ORIENTATIONS,
  type ReadingChoices,
} from '../../shared/sources/syntax/raw-table.ts';
import { MEANINGS, type Meaning } from '../../shared/sources/syntax/symbols.ts';
import { gridChoices, withGridOptions, withLanguageList, type GridOptions } from './grid-options.ts';
import { choice, number } from './options.ts';

export interface TableOptions
  extends
    GridOptions,
    Pick<
      ReadingChoices,
      'multistate' | `${'language' | 'parameter'}Coverage` | `${'languages' | 'parameters'}Encoding`
    > {
  family?: string[];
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

/** 0.5 could be meant as a half, and would filter next to nothing. */
function percent(text: string): number {
  const value = number(text.replace(/%$/, ''));
  if (value > 0 && value < 1 && !text.endsWith('%'))
    throw new InvalidArgumentError('Write a percentage, such as 50 for a half.');
  return value;
}

export const withTableOptions = (command: Command): Command =>
  withLanguageList(withGridOptions(command))
    .argument(
      '<table>',
      'CSV, TSV, text, xlsx, NEXUS or CLDF; an id from `tables`; `example`; or `download:ceolin2020`',
    )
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
    .addOption(
      choice(
        '--multistate <what>',
        'for features with several states (default: split, each still counting as one)',
        MULTISTATE_CHOICES,
      ),
    )
    .option(
      '--family <name>',
      'use only the languages of this family; repeatable',
      (name, names: string[] = []) => [...names, name],
    )
    .option(
      '--parameter-coverage <percent>',
      'use only parameters known in this share of the languages',
      percent,
    )
    .option(
      '--language-coverage <percent>',
      'use only languages with this share of the parameters known',
      percent,
    )
    .option('--parameters <file>', 'a side table of labels, names and implications')
    .option('--parameters-encoding <name>', 'of the side table of parameters');

export function tableFiles(path: string, options: TableOptions): TableFilesReference {
  const [languages, parameters] = [options.languages, options.parameters].map((path) =>
    path ? { path } : undefined,
  );
  const { multistate, languageCoverage, parameterCoverage, languagesEncoding, parametersEncoding } = options;
  const choices = {
    ...gridChoices(options),
    ...{ orientation: options.languagesIn, symbols: options.symbol, multistate, families: options.family },
    ...{ languageCoverage, parameterCoverage, languagesEncoding, parametersEncoding },
  };
  return { files: [{ path }], languages, parameters, choices };
}

async function namedTable(api: Api, name: string): Promise<TableSource | undefined> {
  if (name === 'example') return 'example';
  if (name === 'download:ceolin2020') return 'ceolin2020';
  const stored = (await api('tables.list')).filter(({ id }) => id.startsWith(name));
  return stored.length === 1 ? { id: stored[0].id } : undefined;
}

export async function tableSource(api: Api, argument: string, options: TableOptions): Promise<TableSource> {
  const files = tableFiles(argument, options);
  const named = !existsSync(argument) && (await namedTable(api, argument));
  const { families, languageCoverage, parameterCoverage, rows, columns } = files.choices;
  if (named && (families ?? languageCoverage ?? parameterCoverage ?? rows ?? columns) !== undefined)
    throw new InputError(
      `Rows, columns, families and coverage are chosen as a file is read, and ${argument} has been read already. Export it first, and give that file.`,
      { flags: 'table TABLE --to FILE.xlsx' },
    );
  return named || files;
}
