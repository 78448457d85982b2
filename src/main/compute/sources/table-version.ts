import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { findLanguage } from '../../../shared/sources/syntax/table.ts';
import type { SyntaxMethod } from '../../../shared/sources/syntax/method.ts';
import type { Pivot } from '../../../shared/sources/syntax/pivot.ts';
import {
  checkTableSize,
  chosenSubset,
  languageRowSchema,
  parameterSchema,
  type SyntaxTable,
} from '../../../shared/sources/syntax/table.ts';
import { labelsOf, type Manifest } from '../../../shared/supplements/manifest.ts';
import { plainContent, type Content } from '../content.ts';
import { cellsHash } from '../supplements/findings.ts';

/** The part of a table that a run used, if its cells are the ones with that hash. */
export function fitTable(job: {
  table: SyntaxTable;
  labels: string[];
  cells: string | null;
  pivot: Pivot;
}): Content | null {
  const { labels, cells, pivot } = job;
  const everyRow = job.table.languages.map((row) => ({ ...row, excluded: undefined }));
  const { languages, parameters } = chosenSubset({ ...job.table, languages: everyRow });
  const byLabel = new Map(languages.map((row) => [row.label, row]));
  const table = { languages: labels.flatMap((label) => byLabel.get(label) ?? []), parameters };
  const hasPivot =
    typeof pivot === 'string' ||
    ('language' in pivot ? findLanguage(table, pivot.language) : pivot.values.length === parameters.length);
  const fits = table.languages.length === labels.length && cellsHash(table.languages) === cells && hasPivot;
  return fits ? plainContent(JSON.stringify(table)) : null;
}

/** Whether a supplement's file is the table that its run used. */
export function isTableOf(
  manifest: Manifest,
  { pivot }: SyntaxMethod,
  parse: <T>(schema: z.ZodType<T>) => T,
): boolean {
  const table = parse(
    z.object({ languages: z.array(languageRowSchema), parameters: z.array(parameterSchema).min(1) }),
  );
  checkTableSize(table.languages.length, table.parameters.length);
  const labels = labelsOf(manifest);
  return (
    isDeepStrictEqual(labelsOf(table), labels) &&
    table.languages.every(({ values }) => values.length === table.parameters.length) &&
    fitTable({ table, labels, cells: manifest.cells, pivot }) !== null
  );
}
