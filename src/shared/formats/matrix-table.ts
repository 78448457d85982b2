import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { checkLabels, type Matrix } from '../analysis/matrices/matrix.ts';
import { formatCount, plural, quote } from '../wording.ts';
import { readLabel, readNumber, writeDelimited, type Row } from './cells.ts';
import { headingOf } from './headings.ts';

/** A matrix as it was written down: an empty cell is NaN. */
export interface WrittenMatrix extends Matrix {
  /** The line of each row, for messages. */
  lines: number[];
  percentSigns: boolean;
}

const isBlank = (cell: string): boolean => cell === '' || /^[-–—]$/.test(cell);
const readValue = (cell: string): number => readNumber(cell.endsWith('%') ? cell.slice(0, -1).trim() : cell);
const key = (label: string): string => readLabel(label).toLowerCase();

/** The header is the first row that names a row below it. What stands above it is a title. */
function findHeader(rows: Row[]): number {
  const lastRow = new Map(rows.map(({ cells }, index) => [key(cells[0]), index]));
  const at = rows.findIndex(({ cells }, index) =>
    cells.slice(1).some((cell) => cell !== '' && (lastRow.get(key(cell)) ?? -1) > index),
  );
  if (at >= 0) return at;
  throw new InputError(
    'No row names the columns. A matrix has the languages in its first row and again in its first column, ' +
      'and tabs, commas or semicolons between its cells.',
  );
}

/** A square or triangular matrix with labels in its first row and column. The columns may be in any order. */
export function readMatrixTable(allRows: Row[]): WrittenMatrix {
  const margin = allRows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  const rows = margin ? allRows.map((row) => ({ ...row, cells: row.cells.slice(margin) })) : allRows;
  const [header, ...below] = rows.slice(findHeader(rows));
  const rowKeys = new Set(below.map(({ cells }) => key(cells[0])));
  // R writes no corner cell.
  const hasCorner = !(
    header.cells[0] &&
    rowKeys.has(key(header.cells[0])) &&
    header.cells.length <= below.length
  );
  const columns = header.cells.slice(hasCorner ? 1 : 0).map(readLabel);
  if (headingOf(columns.at(-1)!) === 'remark' && !rowKeys.has(key(columns.at(-1)!))) {
    columns.pop();
    for (const { cells } of below) cells.splice(columns.length + 1, 1);
  }
  const size = columns.length;
  if (size > LIMITS.languages) {
    throw new InputError(
      `It has ${formatCount(size)} languages; the limit is ${formatCount(LIMITS.languages)}.`,
    );
  }
  checkLabels(columns);
  // Lone cells after the last row are notes.
  const body = below.filter(({ cells }, index) => index < size || cells.length > 1);
  const labels = body.map(({ cells }) => readLabel(cells[0]));
  const exact = new Map(labels.map((label, row) => [label, row]));
  const loose = new Map(labels.map((label, row) => [key(label), row]));
  const rowOfColumn = columns.map((column) => {
    const row = exact.get(column) ?? loose.get(key(column));
    if (row === undefined)
      throw new InputError(`Line ${header.line}: the column ${quote(column)} has no row.`);
    return row;
  });
  const columnOfRow = new Map(rowOfColumn.map((row, column) => [row, column]));
  checkLabels(labels);
  const stray = labels.findIndex((_, row) => !columnOfRow.has(row));
  if (stray >= 0) {
    throw new InputError(`Line ${body[stray].line}: the row ${quote(labels[stray])} has no column.`);
  }
  if (labels.length < size) throw new InputError(`Line ${header.line}: two columns name the same row.`);

  const triangular = body.every(({ cells }, row) => cells.length - 1 <= columnOfRow.get(row)! + 1);
  const values = new Float64Array(size * size).fill(NaN);
  let percentSigns = false;
  body.forEach(({ line, cells }, row) => {
    const count = cells.length - 1;
    const lacksOnlyDiagonal = count === size - 1 && columnOfRow.get(row) === count;
    if (count > size || (count < size && !triangular && !lacksOnlyDiagonal)) {
      throw new InputError(
        `Line ${line}: the row ${quote(labels[row])} has ${plural(count, 'value')}, but there are ${size} columns.`,
      );
    }
    for (let column = 0; column < count; column++) {
      const cell = cells[column + 1];
      const value = readValue(cell);
      if (Number.isNaN(value) && !isBlank(cell)) {
        throw new InputError(
          `Line ${line}, column ${quote(columns[column])}: ${quote(cell)} is not a number.`,
        );
      }
      percentSigns ||= cell.endsWith('%');
      values[row * size + rowOfColumn[column]] = value;
    }
  });
  return { labels, values, lines: body.map(({ line }) => line), percentSigns };
}

export const matrixSheet = ({ labels, values }: Matrix): (string | number)[][] => [
  ['', ...labels],
  ...labels.map((label, row) => [label, ...values.subarray(row * labels.length, (row + 1) * labels.length)]),
];

/** Square, at full precision. */
export function writeMatrixTable({ labels, values }: Matrix, separator = '\t'): string {
  const size = labels.length;
  const cells = labels.map((label) => writeDelimited([[label]], separator).slice(0, -1));
  const rows = cells.map(
    (label, i) => `${label}${separator}${values.subarray(i * size, (i + 1) * size).join(separator)}\n`,
  );
  return `${['', ...cells].join(separator)}\n${rows.join('')}`;
}
