import { range } from '../arrays.ts';
import { plural } from '../wording.ts';
import { isTerm, type CldfColumn, type CldfDialect } from './cldf-metadata.ts';
import type { Row } from './cells.ts';
import { readDelimited } from './delimited.ts';

/** One column of a table. What is null, by the metadata or for being empty, is ''. */
export interface CldfField {
  (row: Row): string;
  /** The cell's values: none if it is null, and several if the column has a separator. */
  all(row: Row): string[];
  /** Whether nothing is written there, not even a mark for null. */
  isBlank(row: Row): boolean;
  found: boolean;
}

export interface CldfTable {
  file: string;
  rows: Row[];
  /** The column for one of CLDF's terms, or else the first that has one of these names. */
  field(term: string, ...usualNames: string[]): CldfField;
  /** What was passed over. */
  remarks: string[];
}

/** Blanks the lines that begin with `prefix`, but not those inside a quoted cell. */
function withoutComments(text: string, prefix: string): { text: string; count: number } {
  if (!text.startsWith(prefix) && !text.includes(`\n${prefix}`)) return { text, count: 0 };
  let [count, quoted] = [0, false];
  const lines = text.split(/\r\n?|\n/).map((line) => {
    if (!quoted && line.startsWith(prefix) && ++count) return '';
    if (line.split('"').length % 2 === 0) quoted = !quoted;
    return line;
  });
  return { text: lines.join('\n'), count };
}

function fieldAt(at: number, column: CldfColumn = {}): CldfField {
  const nulls = new Set(column.null);
  const truths = column.datatype?.format.split('|');
  const meaning = (cell: string): string =>
    nulls.has(cell) ? '' : truths?.includes(cell) ? String(1 - truths.indexOf(cell)) : cell;
  const text = ({ cells }: Row): string => cells[at] || (column.default ?? '');
  return Object.assign((row: Row) => meaning(text(row)), {
    all: (row: Row) =>
      (column.separator && !nulls.has(text(row)) ? text(row).split(column.separator) : [text(row)])
        .map((value) => meaning(value.trim()))
        .filter(Boolean),
    isBlank: ({ cells }: Row) => !cells[at],
    found: at >= 0,
  });
}

/** A file of a CLDF dataset, as its dialect and columns describe it. Without metadata there are neither. */
export function readCldfTable(
  file: string,
  whole: string,
  dialect: CldfDialect | undefined,
  described: CldfColumn[],
): CldfTable {
  const { commentPrefix = '#', skipRows = 0, skipColumns = 0, header = true } = dialect ?? {};
  const lines = (dialect?.lineTerminators ?? [])
    .filter((end) => /[^\r\n]/.test(end))
    .reduce((text, end) => text.replaceAll(end, '\n'), whole);
  const body = skipRows
    ? lines
        .split(/\r\n?|\n/)
        .slice(skipRows)
        .join('\n')
    : lines;
  const { text, count } = commentPrefix ? withoutComments(body, commentPrefix) : { text: body, count: 0 };
  const rows = readDelimited(text, {
    // A spreadsheet may have saved the file again with its own.
    delimiter: dialect?.delimiter ?? (dialect && /^\s*.*,/.test(text) ? ',' : undefined),
    quote: dialect?.quoteChar,
    escape: dialect?.doubleQuote === false ? '\\' : undefined,
    firstLine: skipRows + 1,
  });
  const columns = described.filter(({ virtual }) => !virtual);
  const namesOf = ({ name, titles = [] }: CldfColumn): string[] =>
    [name ?? '', ...titles].map((title) => title.toLowerCase());
  const known = new Set(['id', ...columns.flatMap(namesOf)].filter(Boolean));
  const headerRows = dialect?.headerRowCount ?? Number(header);
  const first = rows
    .slice(0, 20)
    .findIndex(({ cells }) => cells.length > 1 && cells.some((cell) => known.has(cell.toLowerCase())));
  const titles = rows.splice(0, headerRows ? Math.max(0, first + 1 - headerRows) : 0);
  const headers = rows.splice(0, headerRows);
  const headed = (name: string): number =>
    headers
      .map(({ cells }) => cells.findIndex((cell) => cell.toLowerCase() === name))
      .find((at) => at >= 0) ?? -1;

  // The specification goes by order, but files are written with their columns in any.
  const byTitle = columns.map((column) =>
    namesOf(column)
      .filter(Boolean)
      .map(headed)
      .find((at) => at >= 0),
  );
  const places = range(columns.length).map(
    (k) =>
      byTitle[k] ??
      (byTitle.includes(k + skipColumns) || k + skipColumns >= (headers[0]?.width ?? Infinity)
        ? -1
        : k + skipColumns),
  );
  return {
    file,
    rows,
    remarks:
      count + titles.length
        ? [`Left out ${plural(count + titles.length, 'line')} of comments or titles in ${file}.`]
        : [],
    field(term, ...usualNames) {
      const names = usualNames.map((name) => name.toLowerCase());
      const k = [
        columns.findIndex(({ propertyUrl }) => isTerm(propertyUrl, term)),
        ...names.map((name) => columns.findIndex((column) => namesOf(column).includes(name))),
      ].find((k) => k >= 0);
      return k === undefined
        ? fieldAt(names.map(headed).find((at) => at >= 0) ?? -1)
        : fieldAt(places[k], columns[k]);
    },
  };
}
