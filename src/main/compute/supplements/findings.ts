import { hash } from 'node:crypto';
import type { Matrix } from '../../../shared/analysis/matrices/matrix.ts';
import { distancesOf } from '../../../shared/runs/measurement.ts';
import type { Result } from '../../../shared/runs/result.ts';
import type { Findings } from '../../../shared/supplements/agreement.ts';
import type { Pivot } from '../../../shared/sources/syntax/pivot.ts';
import { chosenSubset, findLanguage, type SyntaxTable } from '../../../shared/sources/syntax/table.ts';
import { plainContent, type Content } from '../content.ts';

export type TreeFindings = Extract<Findings, { clustering: unknown }>;

export const sha256 = (content: string | Uint8Array): string => hash('sha256', content);

/** A table is an input, so its distances stand in for it. */
export const findingsOf = ({ measurement, view, ...clustering }: Result): TreeFindings => ({
  measurement: 'table' in measurement ? { distances: distancesOf(measurement, view) } : measurement,
  clustering,
});

export const matrixOf = ({ measurement }: TreeFindings): Matrix =>
  'errors' in measurement ? measurement.errors : measurement.distances;

/** Of the rows as JSON: [[label, [value, ...]], ...]. */
export const cellsHash = (rows: { label: string; values: (number | null)[] }[]): string =>
  sha256(JSON.stringify(rows.map(({ label, values }) => [label, values])));

/** A table, and the same as a library keeps it. */
export interface TableVersion {
  table: SyntaxTable;
  content: Content;
}

/** The part of a table that a run used, if its cells are the ones with that hash. */
export function fitTable(job: {
  table: SyntaxTable;
  labels: string[];
  cells: string | null;
  pivot: Pivot;
}): TableVersion | null {
  const { labels, cells, pivot } = job;
  const everyRow = job.table.languages.map((row) => ({ ...row, excluded: undefined }));
  const { languages, parameters } = chosenSubset({ ...job.table, languages: everyRow });
  const byLabel = new Map(languages.map((row) => [row.label, row]));
  const table = { languages: labels.flatMap((label) => byLabel.get(label) ?? []), parameters };
  const hasPivot =
    typeof pivot === 'string' ||
    ('language' in pivot ? findLanguage(table, pivot.language) : pivot.values.length === parameters.length);
  const fits = table.languages.length === labels.length && cellsHash(table.languages) === cells && hasPivot;
  return fits ? { table, content: plainContent(JSON.stringify(table)) } : null;
}
