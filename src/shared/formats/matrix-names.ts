import { checkLabels } from '../analysis/matrices/matrix.ts';
import { firstRepeat, range } from '../arrays.ts';
import { InputError } from '../errors.ts';
import { plural, quote } from '../wording.ts';
import type { Layout, Part } from './layout.ts';
import { looseKey } from './matrix-guesses.ts';
import type { Line } from './matrix-layout.ts';
import { isValue, readValue } from './matrix-numbers.ts';

/** Which language each row and each column stands for. */
interface Naming {
  labels: string[];
  ofRow: number[];
  ofColumn: number[];
  remarks: string[];
}

const NO_NAMES =
  "The languages' names are missing. Write them in a first row, or a first column, or both, with tabs, commas or semicolons between the cells.";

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

export function nameLines(body: Line[], columns: Part[], layout: Layout): Naming {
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
    // A square's diagonal is lowest, or for errors highest. Without it these may be pairs of numbered languages.
    const isDiagonal = body.every(({ cells }, k) => {
      const row = columns.map(({ number }) => readValue(cells[number - 1] ?? ''));
      return !row.some((value) => value < row[k + lacks]) || !row.some((value) => value > row[k + lacks]);
    });
    const hasZeros = body.every(({ cells }, k) => !/[1-9]/.test(cells[columns[k + lacks].number - 1] ?? ''));
    if (!hasZeros && (!isDiagonal || (columns.length === 3 && /dist|value/i.test(headings[2]))))
      throw new InputError(
        'The rows have no names, and no diagonal of zeros shows that they are in the order of the columns. Name them or, if the languages are numbered, say which columns hold the labels.',
        { flags: '--column NUMBER=labels' },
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
  // Where R knows only ASCII, it writes a dot for any other letter.
  const keys = [String, looseKey, (name: string) => looseKey(name).replace(/\P{ASCII}/gu, '') || name];
  const rowsByKey = keys.map((key) => new Map(labels.map((label, row) => [key(label), row])));
  const found = headings.map((title) =>
    keys
      .slice(0, title.includes('.') ? 3 : 2)
      .map((key, k) => rowsByKey[k].get(key(title)))
      .find((row) => row !== undefined),
  );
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
  const repeated = firstRepeat(labels);
  if (repeated !== undefined) {
    const [first, second] = body.filter(({ title }) => title === repeated);
    throw new InputError(
      `The rows on lines ${first.line} and ${second.line} are both called ${quote(repeated)}. A sheet can hold one matrix, with each language once.`,
    );
  }
  if (headings.length > 1) checkLabels(headings);
  return byHeadings(body, columns, found, header!.number);
}
