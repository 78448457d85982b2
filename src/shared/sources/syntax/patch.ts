import { z } from 'zod';
import { firstRepeat } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { checkTableSize, languageRowSchema, parameterSchema, type SyntaxTable } from './table.ts';

/** A table in terms of the one before it: a number stands for that one's row. */
export const patchSchema = z.object({
  languages: z.array(z.union([z.int().min(0), languageRowSchema])).min(1),
  parameters: z.array(parameterSchema).min(1),
});
export type Patch = z.infer<typeof patchSchema>;

export function diffTables(before: SyntaxTable, after: SyntaxTable): Patch {
  const rows = new Map(before.languages.map((row, index) => [row, index]));
  return { parameters: after.parameters, languages: after.languages.map((row) => rows.get(row) ?? row) };
}

export function applyPatch(before: SyntaxTable, { parameters, languages: entries }: Patch): SyntaxTable {
  const languages = entries.map((entry) => (typeof entry === 'number' ? before.languages[entry] : entry));
  checkTableSize(languages.length, parameters.length);
  const ragged = languages.some((row) => row?.values.length !== parameters.length);
  if (
    ragged ||
    [languages, parameters].some((list) => firstRepeat(list.map(({ label }) => label)) !== undefined)
  ) {
    throw new InputError('The edit does not fit the table.');
  }
  return { languages, parameters };
}
