// The flags that say how texts are read.
import { readFile } from 'node:fs/promises';
import { InvalidArgumentError, type Command } from 'commander';
import { decodeText } from '../../shared/formats/decode.ts';
import type { FileChoices, ImportChoices } from '../../shared/sources/text/import-choices.ts';
import { LAYOUTS } from '../../shared/sources/text/layouts.ts';
import { inFile } from '../file-errors.ts';
import { protectInput } from '../write-guard.ts';

const FLAGS = {
  encoding: ['--encoding <name>', 'of text that is not UTF-8 or marked UTF-16, such as windows-1251'],
  layout: ['--layout <layout>', `${LAYOUTS.join(', ')} (default: as it looks)`],
  sheet: ['--sheet <sheet>', 'of a workbook, by its name or number'],
  column: [
    '--column <column>',
    'the one with the text, by its heading or number; of a document also "1,3" or "all"',
  ],
  languageColumn: ['--language-column <column>', 'the one that parts a table into languages, or "none"'],
  header: ['--header <yes|no>', "whether a table's first row is its headings (default: as it looks)"],
} as const;
type Flag = keyof typeof FLAGS;
const ALLOWED: Partial<Record<Flag, readonly string[]>> = { layout: LAYOUTS, header: ['yes', 'no'] };

/** With no name, a value is for all files. */
type Given = { name?: string; value: string }[];

export interface ReadingOptions extends Partial<Record<Flag, Given>> {
  leaveOut?: string[];
  include?: string[];
  rules?: string;
  native?: boolean;
}

export function withReadingOptions(command: Command): Command {
  command.optionsGroup('How the texts are read. For one file, put its name first: --column pairs.tsv=2');
  for (const [key, [flag, help]] of Object.entries(FLAGS))
    command.option(flag, help, (text: string, earlier: Given = []): Given => {
      const [, name, value] = /^(?:(.+)=)?(.*)$/s.exec(text)!;
      const allowed = ALLOWED[key as Flag];
      if (allowed?.includes(value) === false)
        throw new InvalidArgumentError(`Allowed choices are ${allowed.join(', ')}.`);
      return [...earlier, { name, value }];
    });
  const collect = (name: string, earlier: string[] = []): string[] => [...earlier, name];
  return command
    .option('--leave-out <file>', 'do not read this file of a folder or archive', collect)
    .option('--include <file>', 'read this file, which its name would have left out', collect)
    .option('--rules <file>', 'transliteration rules, such as "sh > š", one a line')
    .option('--native', 'keep the native alphabet in place of a-z');
}

export async function choicesOf(options: ReadingOptions): Promise<ImportChoices> {
  const { rules: path, native, leaveOut = [], include = [] } = options;
  if (path) protectInput(path);
  const rules = path && (await inFile(path, async () => decodeText(await readFile(path))));
  const files: NonNullable<ImportChoices['files']> = [
    ...leaveOut.map((name) => ({ name, leaveOut: true })),
    ...include.map((name) => ({ name, leaveOut: false })),
  ];
  const choices: ImportChoices = { rules, native, files };
  for (const key of Object.keys(FLAGS) as Flag[])
    for (const { name, value } of options[key] ?? []) {
      const choice: FileChoices = { [key]: key === 'header' ? value === 'yes' : value };
      if (name) files.push({ name, ...choice });
      else Object.assign(choices, choice);
    }
  return choices;
}
