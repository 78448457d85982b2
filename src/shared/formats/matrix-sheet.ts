import { InputError } from '../errors.ts';
import { plural, quote } from '../wording.ts';
import type { Row } from './cells.ts';
import type { Layout, Part } from './layout.ts';
import { layOutMatrix, type Line, type MatrixPart, type ReadCell } from './matrix-layout.ts';
import { nameLines } from './matrix-names.ts';
import { findDecimalMark, readValue, type DecimalMark } from './matrix-numbers.ts';
import { readPairs } from './matrix-pairs.ts';
import { checkSize, emptyCells, isBlank, withoutLanguages, type WrittenMatrix } from './written-matrix.ts';

function readSquare(body: Line[], layout: Layout, columns: Part[], readCell: ReadCell): WrittenMatrix {
  checkSize(columns.length);
  const { labels, ofRow, ofColumn, remarks } = nameLines(body, columns, layout);
  const size = labels.length;
  const values = emptyCells(size);
  const counts = body.map(({ cells }) => columns.findLastIndex(({ number }) => cells[number - 1]) + 1);
  const columnOf = new Map(ofColumn.map((language, k) => [language, k]));
  const isLower = counts.every((count, row) => count <= (columnOf.get(ofRow[row]) ?? size) + 1);
  // An upper triangle whose rows are all pushed to the left.
  const isFlush =
    size > 2 &&
    !isLower &&
    counts[0] >= size - 1 &&
    counts.every((count, row) => count === counts[0] - row) &&
    ofColumn.every((language, k) => language === ofColumn[0] + k);
  const lines = labels.map(() => 0);
  const omitted = new Set([
    ...ofRow.filter((_, k) => body[k].role === 'omit'),
    ...ofColumn.filter((_, k) => columns[k].role === 'omit'),
  ]);
  for (const [k, row] of body.entries()) {
    if (omitted.has(ofRow[k])) continue;
    const [i, count] = [ofRow[k], counts[k]];
    const lacksOnlyDiagonal = count === columns.length - 1 && columnOf.get(i) === count;
    const isUpperEnd = count === 0 && k === body.length - 1;
    if (
      count > size ||
      (count < columns.length &&
        !isLower &&
        !isFlush &&
        !lacksOnlyDiagonal &&
        !isUpperEnd &&
        row.width < columns.at(-1)!.number)
    )
      throw new InputError(
        `Line ${row.line}: the row ${quote(labels[i])} has ${plural(count, 'value')}, but there are ${size} columns.`,
      );
    lines[i] = row.line;
    for (let column = 0; column < count; column++) {
      const j = isFlush ? size - count + column : ofColumn[column];
      if (omitted.has(j)) continue;
      if (i !== j || !/^[x×*\\/]$/i.test(row.cells[columns[column].number - 1]))
        values[i * size + j] = readCell(row, columns[column]);
    }
  }
  if (omitted.size)
    remarks.push(
      `Left out both the row and the column of ${[...omitted].map((k) => quote(labels[k])).join(', ')}.`,
    );
  return withoutLanguages({ labels, values, lines, remarks }, (k) => omitted.has(k));
}

/** A square or a triangle with names in its first row, its first column or both, or a list of pairs. */
export function readMatrixSheet(
  rows: Row[],
  layout = layOutMatrix(rows),
  decimal?: DecimalMark,
): WrittenMatrix {
  const sides = layout.columns.filter(({ role }) => role === 'labels').length;
  const isRead = ({ role, isLanguage }: MatrixPart): boolean =>
    role === 'values' || (role === 'omit' && Boolean(isLanguage));
  const body = rows.flatMap((row, k) => (isRead(layout.rows[k]) ? { ...row, ...layout.rows[k] } : []));
  const columns = layout.columns.filter(isRead);
  if (body.length === 0 || columns.length === 0)
    throw new InputError(
      'It has no rows of numbers. A matrix has tabs, commas or semicolons between its cells.',
    );
  const mark =
    decimal ??
    findDecimalMark(
      body,
      columns.map(({ number }) => number - 1),
    );
  let percentSigns = false;
  const readCell: ReadCell = ({ line, cells }, { number, title }) => {
    const cell = cells[number - 1] ?? '';
    const value = readValue(cell, mark);
    if (Number.isNaN(value) && !isBlank(cell))
      throw new InputError(
        `Line ${line}, column ${title ? quote(title) : number}: ${quote(cell)} is not a number.`,
      );
    percentSigns ||= cell.endsWith('%');
    return value;
  };
  if (sides > 2) throw new InputError('One column can name the rows, or two the pairs, but no more.');
  const matrix = (sides === 2 ? readPairs : readSquare)(body, layout, columns, readCell);
  return { ...matrix, percentSigns };
}
