import { range } from '../arrays.ts';
import { checkLabels } from '../analysis/matrices/matrix.ts';
import { InputError } from '../errors.ts';
import { listSome, plural, quote } from '../wording.ts';
import { readLabel, type Row } from './cells.ts';
import type { Layout, Part } from './layout.ts';
import { layOutMatrix, looseKey, type MatrixPart } from './matrix-layout.ts';
import { findDecimalMark, isValue, readValue, type DecimalMark } from './matrix-numbers.ts';
import { unifySpellings } from './spellings.ts';
import { checkSize, emptyCells, isBlank, withoutLanguages, type WrittenMatrix } from './written-matrix.ts';

type Line = Row & Part;
type ReadCell = (row: Line, column: Part) => number;

/** Which language each row and each column stands for. */
interface Naming {
  labels: string[];
  ofRow: number[];
  ofColumn: number[];
  remarks: string[];
}

const NO_NAMES =
  "The languages' names are missing. Write them in a first row, or a first column, or both, with tabs, commas or semicolons between the cells.";

function readPairs(body: Line[], layout: Layout, columns: Part[], readCell: ReadCell): WrittenMatrix {
  if (columns.length > 1)
    throw new InputError(
      `It lists pairs with ${columns.length} columns of numbers (${listSome(columns.map(({ title, number }) => quote(title || String(number))))}). Leave out all but one.`,
      { flags: '--column NAME=omit' },
    );
  const sides = layout.columns.filter(({ role }) => role === 'labels');
  const indices = new Map<string, number>();
  const names = body.flatMap(({ line, cells }) =>
    sides.map(({ number }) => {
      if (cells[number - 1]) return readLabel(cells[number - 1]);
      throw new InputError(`Line ${line}, column ${number}: a language's name is missing.`);
    }),
  );
  // Two spellings with a distance between them are two languages.
  const isApart = (k: number): boolean =>
    looseKey(names[k]) === looseKey(names[k ^ 1]) && readCell(body[k >> 1], columns[0]) > 0;
  const { spelled, remarks } = unifySpellings(names, (k) => (isApart(k) ? '' : `${k % 2} ${names[k ^ 1]}`));
  const rows = names
    .map(spelled)
    .map((label) => indices.get(label) ?? indices.set(label, indices.size).get(label)!);
  const [labels, size, values] = [[...indices.keys()], indices.size, emptyCells(indices.size)];
  const lines = new Int32Array(size * size);
  for (const k of body.keys()) {
    const [i, j] = [rows[2 * k], rows[2 * k + 1]];
    const [at, value] = [i * size + j, readCell(body[k], columns[0])];
    if (lines[at] && !Object.is(values[at], value))
      throw new InputError(
        `Line ${body[k].line}: ${quote(labels[i])} and ${quote(labels[j])} have another value on line ${lines[at]}.`,
      );
    [values[at], lines[at]] = [value, body[k].line];
  }
  return {
    labels,
    values,
    lines: [],
    lineOf: (i, j) => lines[i * size + j] || undefined,
    remarks: ['Took each row for one pair.', ...remarks],
  };
}

/** Columns in the order of the rows. A triangle may lack its empty column. */
function inOrder(labels: string[], body: Line[], columns: Part[], remark: string): Naming {
  if (columns.length > labels.length)
    throw new InputError(
      `It has ${plural(labels.length, 'row')} with a name, but ${columns.length} columns of values.`,
    );
  const isUpper = columns.length < labels.length && isValue(body[0].cells[columns.at(-1)!.number - 1]);
  const first = isUpper ? labels.length - columns.length : 0;
  return { labels, ofRow: range(body.length), ofColumn: columns.map((_, k) => k + first), remarks: [remark] };
}

/** Columns by their headings, in any order. A triangle may lack its empty row and column. */
function byHeadings(body: Line[], columns: Part[], found: (number | undefined)[], line: number): Naming {
  const labels = body.map(({ title }) => title);
  const strayColumns = columns.filter((_, k) => found[k] === undefined);
  const named = new Set(found);
  const strayRows = body.filter((_, row) => !named.has(row));
  if (named.size < columns.length - Math.max(0, strayColumns.length - 1))
    throw new InputError(`Line ${line}: two columns name the same row.`);
  const size = labels.length + strayColumns.length;
  const countValues = (): number =>
    body.reduce(
      (count, { cells }, row) =>
        count + columns.filter(({ number }, k) => found[k] !== row && isValue(cells[number - 1])).length,
      0,
    );
  const strays = Math.max(strayColumns.length, strayRows.length);
  if (strays > 1 || (strays === 1 && countValues() !== (size * (size - 1)) / 2)) {
    const [[column], [row]] = [strayColumns, strayRows];
    if (column && row)
      throw new InputError(
        `Line ${line}: the column ${quote(column.title)} has no row, and the row ${quote(row.title)}, on line ${row.line}, has no column. Spell each language the same in both.`,
      );
    throw column
      ? new InputError(
          `Line ${line}: the column ${quote(column.title)} has no row. Add the row, or leave the column out.`,
          { flags: `--column ${column.number}=omit` },
        )
      : new InputError(
          `Line ${row.line}: the row ${quote(row.title)} has no column. Add the column, or leave the row out.`,
          { flags: `--row ${row.line}=omit` },
        );
  }
  const shift = Number(found[0] === undefined);
  const others = strayColumns.map(({ title }) => title);
  return {
    labels: shift ? [...others, ...labels] : [...labels, ...others],
    ofRow: body.map((_, row) => row + shift),
    ofColumn: found.map((row) => (row === undefined ? (shift ? 0 : size - 1) : row + shift)),
    remarks: [],
  };
}

function nameLines(body: Line[], columns: Part[], layout: Layout): Naming {
  const [header, side] = [layout.rows, layout.columns].map((parts) =>
    parts.find(({ role }) => role === 'labels'),
  );
  const headings = columns.map(({ title }) => title);
  const isNumbering = headings.every((title, k) =>
    new RegExp(`^([VX]|Column ?)?(${k}|${k + 1})?$`).test(title),
  );
  if (!side && isNumbering) throw new InputError(NO_NAMES);
  const unheaded = header && !isNumbering && columns.find(({ title }) => !title);
  if (unheaded && unheaded !== columns.at(-1))
    throw new InputError(`Line ${header.number}, column ${unheaded.number}: a language's name is missing.`);
  if (!side) {
    // A triangle may lack its empty first row.
    const lacks = Number(
      body.length === columns.length - 1 && !isValue(body[0].cells[columns[1].number - 1]),
    );
    if (body.length + lacks !== columns.length)
      throw new InputError(
        `Line ${header!.number} names ${plural(columns.length, 'language')}, but ${plural(body.length, 'row of values follows', 'rows of values follow')}.`,
      );
    return {
      labels: headings,
      ofRow: body.map((_, k) => k + lacks),
      ofColumn: range(columns.length),
      remarks: ['The rows have no names, and were taken in the order of the columns.'],
    };
  }

  const nameless = body.find(({ title }) => !title);
  if (nameless)
    throw new InputError(`Line ${nameless.line}, column ${side.number}: a language's name is missing.`);
  const labels = body.map(({ title }) => title);
  const [exact, loose] = [String, looseKey].map(
    (key) => new Map(labels.map((label, row) => [key(label), row])),
  );
  const found = headings.map((title) => exact.get(title) ?? loose.get(looseKey(title)));
  // Headings that are short for the rows' names are in their order, if the diagonal bears that out.
  const isDiagonal = (): boolean =>
    columns.length === body.length &&
    found.every((row, k) => row === undefined || row === k) &&
    2 * found.filter((row) => row !== undefined).length < found.length &&
    body.every(({ cells }, k) => !/[1-9]/.test(cells[columns[k].number - 1] ?? ''));
  if (found.includes(undefined) && (isNumbering || isDiagonal())) {
    return inOrder(
      labels,
      body,
      columns,
      "The columns don't have the rows' names, and were taken in their order.",
    );
  }
  if (unheaded) {
    const { line, title } = body.find(({ cells }) => cells[unheaded.number - 1]) ?? body[0];
    throw new InputError(
      `Line ${line}: the row ${quote(title)} has ${plural(columns.length, 'value')}, but there are ${columns.length - 1} columns with a name.`,
    );
  }
  for (const names of [labels, headings]) if (names.length > 1) checkLabels(names);
  return byHeadings(body, columns, found, header!.number);
}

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
