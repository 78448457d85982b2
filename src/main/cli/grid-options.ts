import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../../shared/errors.ts';
import {
  namePart,
  SIDES,
  TABLE_ROLES,
  titleOfRole,
  type GridChoices,
  type Layout,
  type Role,
} from '../../shared/formats/layout.ts';
import { print } from './print.ts';

export interface GridOptions extends Pick<GridChoices, 'encoding' | 'sheet'> {
  row?: GridChoices['rows'];
  column?: GridChoices['columns'];
}

/** The flags for any file of rows and columns, whose parts may have these `roles`. */
export function withGridOptions(command: Command, roles = Object.keys(TABLE_ROLES) as Role[]): Command {
  function addRole(text: string, earlier: GridChoices['rows'] = []): GridChoices['rows'] {
    const [, part, given] = /^(.+)=([^=]+)$/.exec(text) ?? [];
    const role = roles.find((role) => role === given?.toLowerCase());
    if (!role)
      throw new InvalidArgumentError(`Write its name or number, then = and one of ${roles.join(', ')}.`);
    return [...earlier, [/^\d{1,9}$/.test(part) ? Number(part) : part, role]];
  }
  return command
    .optionsGroup('How the file is read:')
    .option('--encoding <name>', 'of a file that is not UTF-8 or marked UTF-16, such as windows-1252')
    .option('--sheet <name>', 'of an xlsx file (default: the first that holds the values)')
    .option(
      '--column <column=role>',
      `by heading or number, as in "Notes=omit": ${roles.join(', ')}; repeatable`,
      addRole,
    )
    .option('--row <row=role>', 'the same by label or line; "labels" makes it the header', addRole);
}

export const withLanguageList = (command: Command): Command =>
  command
    .option('--languages <file>', 'a side table of names, glottocodes and coordinates')
    .option('--languages-encoding <name>', 'of the side table of languages');

export const gridChoices = ({ encoding, sheet, row, column }: GridOptions): GridChoices => ({
  encoding,
  sheet,
  rows: row,
  columns: column,
});

/** The `reading`, and then every row and column, a line each. A question that is still open is bad input. */
export function printPreview(
  options: { json?: boolean },
  preview: { layout?: Layout; question: string | null },
  reading: string[],
): void {
  const parts = SIDES.flatMap((side) =>
    (preview.layout?.[side] ?? []).map((part) =>
      `${namePart(side, part)}: ${titleOfRole(side, part.role)} ${part.reason ?? ''}`.trimEnd(),
    ),
  );
  print(options, preview, [...reading, ...parts]);
  if (preview.question) throw new InputError(preview.question);
}

/** Tells how a file was read, beside the command's result. */
export function reportReading(lines: string[]): void {
  for (const line of lines) console.error(line);
  if (lines.some((line) => /^Left out (?!as you asked).*: (row|column) \d/.test(line)))
    console.error('To read one of these as values, add --column NUMBER=values or --row NUMBER=values.');
}
