import { z } from 'zod';
import { firstRepeat } from '../../arrays.ts';
import { applyList, diffList, listPatchSchema, misfit } from '../../editing/list-patch.ts';
import { checkTableSize, languageRowSchema, parameterSchema, type SyntaxTable } from './table.ts';

/** A table in terms of the one before it. */
export const patchSchema = z.object({
  languages: listPatchSchema(languageRowSchema),
  parameters: listPatchSchema(parameterSchema),
});
export type Patch = z.infer<typeof patchSchema>;

export const diffTables = (before: SyntaxTable, after: SyntaxTable): Patch => ({
  languages: diffList(before.languages, after.languages),
  parameters: diffList(before.parameters, after.parameters),
});

export function applyPatch(before: SyntaxTable, patch: Patch): SyntaxTable {
  const languages = applyList(before.languages, patch.languages);
  const parameters = applyList(before.parameters, patch.parameters);
  checkTableSize(languages.length, parameters.length);
  const isSound = (list: { label: string }[]): boolean =>
    list.length > 0 && firstRepeat(list.map(({ label }) => label)) === undefined;
  const ragged = languages.some(({ values }) => values.length !== parameters.length);
  if (ragged || !isSound(languages) || !isSound(parameters)) throw misfit();
  return { languages, parameters };
}
