import { range } from '../arrays.ts';
import { InputError } from '../errors.ts';
import type { Orientation, RawTable } from '../sources/syntax/raw-table.ts';
import { isSymbol } from '../sources/syntax/symbols.ts';
import { listSome, plural, quote } from '../wording.ts';
import { readLabel, type Row } from './cells.ts';
import { headingOf, readLanguageFacts, type Heading } from './headings.ts';

/** A sheet taken apart, before it is known which way round it is. */
interface Block {
  header?: Row;
  body: Row[];
  headings: (Heading | undefined)[];
  labelColumn: number;
  /** Other columns of text that have no heading we know. */
  textColumns: number[];
  valueColumns: number[];
  remarks: string[];
}

/** So many rows are enough to tell a column of values from one of text. */
const SAMPLE = 40;

function isMostlySymbols(cells: string[]): boolean {
  const filled = cells.filter(Boolean);
  return filled.length > 0 && 2 * filled.filter(isSymbol).length >= filled.length;
}

const countsUp = (cells: string[]): boolean =>
  cells.length > 2 && cells.every((cell, k) => cell === String(k + 1));

function isHeader({ cells }: Row, next?: Row): boolean {
  if (cells.length < 2) return false;
  const first = next?.cells.findIndex(Boolean) ?? 0;
  const rest = cells.slice(first + 1);
  if (countsUp(rest) || countsUp(cells.filter(Boolean))) return true;
  return (
    (!cells[first] && !rest.every(isSymbol)) ||
    !rest.some(isSymbol) ||
    Boolean(headingOf(cells[first] ?? '')) ||
    !isMostlySymbols(rest.slice(-SAMPLE))
  );
}

function separateRows(rows: Row[]): Pick<Block, 'header' | 'body' | 'remarks'> {
  const start = rows.findIndex(
    (row, k) => row.cells.filter(Boolean).length > 1 && !isHeader(row, rows[k + 1]),
  );
  if (start < 0) throw new InputError('It has no rows of values such as + - 0, or 1 0 ?.');
  const above = rows.slice(0, start).filter(({ cells }) => cells.filter(Boolean).length > 1);
  // A title is narrower than the table. Of two full rows, as with families over names, the lower one counts.
  const header = above.findLast(({ cells }) => 2 * cells.length > rows[start].cells.length);
  const repeatsHeader = ({ cells }: Row): boolean =>
    !isSymbol(cells.at(-1)!) && cells.every((cell, k) => !cell || cell === header?.cells[k]);
  const body = rows.slice(header ? rows.indexOf(header) + 1 : start).filter((row) => !repeatsHeader(row));
  const notes = body.splice(body.findLastIndex(({ cells }) => cells.filter(Boolean).length > 1) + 1);
  const remarks = notes.map(
    ({ line, cells }) => `Line ${line}, ${quote(cells.at(-1)!)}, has no values and was left out.`,
  );
  return { header, body, remarks };
}

function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

function takeApart(rows: Row[]): Block {
  const { body, remarks, ...found } = separateRows(rows);
  const usualWidth = commonest(body.map(({ cells }) => cells.length));
  let { header } = found;
  // R and aligned text write no corner cell.
  if (header?.cells[0] && header.cells.length === usualWidth - 1 && !headingOf(header.cells[0])) {
    header = { ...header, cells: ['', ...header.cells] };
  }
  const width = Math.max(usualWidth, header?.cells.length ?? 0);
  const headings = range(width).map((column) => headingOf(header?.cells[column] ?? ''));
  const sampleOf = (column: number): string[] =>
    body.slice(0, SAMPLE).map(({ cells }) => cells[column] ?? '');
  const isUsed = (column: number): boolean =>
    Boolean(header?.cells[column]) || body.some(({ cells }) => cells[column]);
  const columns = range(width).filter(
    (column) => isUsed(column) && !(countsUp(sampleOf(column)) && !header?.cells[column]),
  );
  const isValues = (column: number): boolean => isMostlySymbols(sampleOf(column));

  const named = (['label', 'language', 'name', 'parameter'] as const)
    .map((heading) => headings.indexOf(heading))
    .filter((column) => column >= 0);
  const labelColumn =
    named.find((column) => !countsUp(sampleOf(column))) ??
    columns.find((column) => !isValues(column) && column <= columns[1]) ??
    named[0];
  if (labelColumn === undefined)
    throw new InputError(`Line ${body[0].line} begins with a value. Each row must begin with its name.`);
  const firstValue = columns.find(
    (column) => column !== labelColumn && !headings[column] && isValues(column),
  );
  if (firstValue === undefined) throw new InputError('It has no columns of values such as + - 0, or 1 0 ?.');
  // Among the values, a column headed Number or Lat is a parameter or a language like any other.
  const describes = (column: number): boolean =>
    column === labelColumn ||
    sampleOf(column).join() === sampleOf(labelColumn).join() ||
    (Boolean(headings[column]) &&
      !sampleOf(column).every(
        (cell) => /^([+\-−–01?½]|-1|)$/.test(cell) && sampleOf(column).some((other) => /[+01]/.test(other)),
      ));
  const others = columns.filter((column) => !describes(column));
  const valueColumns = others.filter((column) => column >= firstValue || isValues(column));
  for (const column of valueColumns) headings[column] = undefined;

  const needed = valueColumns.at(-1)! + 1;
  for (const row of body) {
    if (row.width >= needed && row.cells.length <= width) continue;
    const count =
      (row.width < needed ? row.width : row.cells.length - width + needed) - needed + valueColumns.length;
    throw new InputError(
      `Line ${row.line}: the row ${quote(row.cells[labelColumn] ?? '')} has ${plural(Math.max(0, count), 'value')}, but there are ${valueColumns.length} columns.`,
    );
  }
  const textColumns = others.filter((column) => !valueColumns.includes(column));
  return { header, body, headings, labelColumn, textColumns, valueColumns, remarks };
}

/** Such as FGM, P12, GB020 or 7. */
const looksLikeParameter = (label: string): boolean =>
  /^([A-Z]{3}|[A-Za-z]{0,3}[ _]?\d{1,3}[a-z]?)$/.test(label);

function guessOrientation(
  block: Block,
  rowLabels: string[],
  columnLabels: string[],
  isLanguage: (label: string) => boolean,
): Orientation {
  const has = (...wanted: Heading[]): boolean => wanted.some((heading) => block.headings.includes(heading));
  if (has('parameter', 'condition')) return 'columns';
  if (has('language', 'glottocode', 'iso', 'latitude')) return 'rows';
  const score = (labels: string[]): number => {
    const sample = labels.slice(0, SAMPLE);
    return (sample.filter(isLanguage).length - sample.filter(looksLikeParameter).length) / sample.length;
  };
  return block.header && score(columnLabels) > score(rowLabels) ? 'columns' : 'rows';
}

/** A table from a spreadsheet's rows, with its languages in rows or in columns. */
export function readSyntaxSheet(
  rows: Row[],
  format: string,
  isLanguage: (label: string) => boolean,
  wanted?: Orientation,
): RawTable {
  const block = takeApart(rows);
  const { header, body, headings, labelColumn, textColumns, valueColumns, remarks } = block;
  const rowLabels = body.map(({ line, cells }) => {
    if (!cells[labelColumn]) throw new InputError(`Line ${line} has values but no name.`);
    return readLabel(cells[labelColumn]);
  });
  const columnLabels = valueColumns.map((column) => {
    if (header && !header.cells[column])
      throw new InputError(`Line ${header.line}: column ${column + 1} has values but no name.`);
    return readLabel(header?.cells[column] ?? '');
  });
  const orientation = wanted ?? guessOrientation(block, rowLabels, columnLabels, isLanguage);
  const fieldOf =
    ({ cells }: Row) =>
    (heading: Heading) =>
      readLabel(cells[headings.indexOf(heading)] ?? '') || undefined;
  const unread = textColumns.slice(orientation === 'columns' && !header ? 2 : 0);
  if (unread.length) {
    remarks.push(
      `Left out as text: the column ${listSome(unread.map((column) => quote(header?.cells[column] || String(column + 1))))}.`,
    );
  }

  if (orientation === 'rows') {
    const described = headings.some((heading, column) => heading && column !== labelColumn);
    return {
      format,
      orientation,
      languages: body.map((row, k) => {
        const field = fieldOf(row);
        const name = field('language') ?? field('name') ?? rowLabels[k];
        return {
          label: rowLabels[k],
          facts: described ? readLanguageFacts(name, field, `Line ${row.line}`) : undefined,
        };
      }),
      parameters: columnLabels.map((label, k) => ({ label: label || `P${k + 1}`, name: '', condition: '' })),
      symbols: body.map(({ cells }) => valueColumns.map((column) => cells[column] ?? '')),
      lineOf: (language) => `Line ${body[language].line}`,
      remarks,
    };
  }
  return {
    format,
    orientation,
    languages: columnLabels.map((label, k) => ({ label: label || `Language ${k + 1}` })),
    parameters: body.map((row, k) => {
      const field = fieldOf(row);
      const [name = '', condition = ''] = header
        ? [field('name') ?? field('parameter'), field('condition')]
        : textColumns.map((column) => row.cells[column]);
      return { label: rowLabels[k], name: name === rowLabels[k] ? '' : name, condition };
    }),
    symbols: valueColumns.map((column) => body.map(({ cells }) => cells[column] ?? '')),
    lineOf: (_, parameter) => `Line ${body[parameter].line}`,
    remarks,
  };
}
