// Which word list a command is given, and how its file is read.
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Api } from '../../shared/api/contract.ts';
import { type WordFilesReference, type WordListSource } from '../../shared/api/word-lists.ts';
import { InputError } from '../../shared/errors.ts';
import {
  ARRANGEMENTS,
  USUAL_SEPARATORS,
  WORD_ROLES,
  type WordChoices,
} from '../../shared/sources/words/reading.ts';
import { NOTATIONS } from '../../shared/sources/words/word-list.ts';
import { gridChoices, withGridOptions, withLanguageList, type GridOptions } from './grid-options.ts';
import { choice } from './options.ts';

export interface ListOptions
  extends GridOptions, Pick<WordChoices, 'notation' | 'separators' | 'languagesEncoding'> {
  languagesIn?: WordChoices['arrangement'];
  languages?: string;
}

export const withListOptions = (command: Command): Command =>
  withLanguageList(withGridOptions(command, WORD_ROLES))
    .argument(
      '<list>',
      'CLDF, LingPy TSV, ASJP text, CSV or xlsx; an id from `word-lists`; `example`; or `download:iecor`',
    )
    .addOption(
      choice(
        '--languages-in <layout>',
        'long is a row for each form (default: as the headings suggest)',
        Object.keys(ARRANGEMENTS),
      ),
    )
    .addOption(
      choice(
        '--notation <name>',
        'how the forms are written (default: as they look)',
        Object.keys(NOTATIONS),
      ),
    )
    .option(
      '--separators <characters>',
      `what stands between the forms in one cell (default: "${USUAL_SEPARATORS}")`,
    );

export function wordFiles(path: string, options: ListOptions): WordFilesReference {
  const { notation, separators, languagesEncoding, languagesIn: arrangement } = options;
  return {
    files: [{ path }],
    languages: options.languages ? { path: options.languages } : undefined,
    choices: { ...gridChoices(options), arrangement, notation, separators, languagesEncoding },
  };
}

async function namedList(api: Api, name: string): Promise<WordListSource | undefined> {
  if (name === 'example') return 'example';
  if (name === 'download:iecor') return 'iecor';
  const stored = (await api('wordLists.list')).filter(({ id }) => id.startsWith(name));
  return stored.length === 1 ? { id: stored[0].id } : undefined;
}

export async function listSource(api: Api, argument: string, options: ListOptions): Promise<WordListSource> {
  const files = wordFiles(argument, options);
  const named = !existsSync(argument) && (await namedList(api, argument));
  if (named && [files.languages, ...Object.values(files.choices)].some((given) => given !== undefined))
    throw new InputError(
      `${argument} has been read already, so how it is read can't be changed. Export it first, and give that file.`,
      {
        flags: 'word-list LIST --to FILE.tsv',
      },
    );
  return named || files;
}
