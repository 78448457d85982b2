// What is guessed of a sheet as a whole.
import type { Orientation } from '../sources/syntax/raw-table.ts';
import type { Row } from './cells.ts';
import { headingOf, NAMING, type Heading } from './headings.ts';
import { looksLikeParameter, type Company, type Line } from './sheet-roles.ts';

export type Column = Line & { at: number };

/** So many labels are enough to tell languages from parameters. */
export const SAMPLE = 40;

/** The column that is headed as labels are, or else the first that tells the rows apart. */
export function findLabels(columns: Column[], isValues: (column: Column) => boolean): Column | undefined {
  const isDistinct = ({ distinct, filled, length }: Column): boolean =>
    2 * filled > length && distinct.length > 0.8 * filled;
  const named = NAMING.flatMap((heading) =>
    columns.filter((column, k) => headingOf(column.title) === heading && (k === 0 || !isValues(column))),
  );
  const firstValues = columns.findIndex(
    (column) => isValues(column) && !(isDistinct(column) && column === columns[0]),
  );
  const before = columns.slice(0, firstValues < 0 ? 4 : firstValues);
  const texts = before.filter(({ notation }) => notation === 'text');
  return (
    named.find(
      (column) =>
        column.filled > 0 && !column.isNumbering && !(column === columns[0] && isValues(column) && named[1]),
    ) ??
    texts.find((column) => isDistinct(column) && !headingOf(column.title)) ??
    texts.find(({ title }) => !headingOf(title)) ??
    named[0] ??
    before.find((column) => isDistinct(column) && column.filled > 2)
  );
}

export function guessOrientation(
  headings: (Heading | undefined)[],
  [rowLabels, columnLabels]: string[][],
  isLanguage: Company['isLanguage'],
): Orientation {
  const has = (...wanted: Heading[]): boolean => wanted.some((heading) => headings.includes(heading));
  const score = (labels: string[], shortest = 1): number => {
    const sample = labels.filter(Boolean).slice(0, SAMPLE);
    const languages = sample.filter((label) => label.length >= shortest && isLanguage(label));
    return (languages.length - sample.filter(looksLikeParameter).length) / (sample.length || 1);
  };
  // A corner cell may head the row to its right, and not the column below it. Codes don't prove that, but names do.
  const areOnlyLanguages = (labels: string[], others: string[]): boolean =>
    headings.filter(Boolean).length === 1 && score(labels, 4) > 0.5 && score(others, 4) <= 0;
  if (has('parameter') && areOnlyLanguages(rowLabels, columnLabels)) return 'rows';
  if (has('language') && areOnlyLanguages(columnLabels, rowLabels)) return 'columns';
  if (has('parameter', 'condition')) return 'columns';
  if (has('language', 'glottocode', 'iso', 'latitude', 'family')) return 'rows';
  const down = score(rowLabels);
  return down < 1 && columnLabels.some(Boolean) && score(columnLabels) > down ? 'columns' : 'rows';
}

/** The last rows are a legend if each has one value where the others are full, and they are several or set apart. */
export function findLegend(body: Row[], lines: Line[], isLabel: (title: string) => boolean): Set<Row> {
  const isFull = ({ filled, length }: Line): boolean => 2 * filled > length;
  const end = lines.findLastIndex(
    (line) =>
      line.length < 3 || isFull(line) || (line.filled > 1 && line.notation !== 'text') || isLabel(line.title),
  );
  const below = body.slice(end + 1);
  const isDense =
    end > 0 &&
    lines.filter(isFull).length > 0.75 * lines.slice(0, end + 1).filter(({ filled }) => filled).length;
  const isApart = isDense && below.length > 0 && (below.length > 1 || below[0].line > body[end].line + 1);
  return new Set(isApart ? below.filter((_, k) => lines[end + 1 + k].filled > 0) : []);
}
