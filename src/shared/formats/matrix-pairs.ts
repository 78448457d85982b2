import { InputError } from '../errors.ts';
import { listSome, quote } from '../wording.ts';
import { readLabel } from './cells.ts';
import type { Layout, Part } from './layout.ts';
import { looseKey } from './matrix-guesses.ts';
import type { Line, ReadCell } from './matrix-layout.ts';
import { unifySpellings } from './spellings.ts';
import { emptyCells, type WrittenMatrix } from './written-matrix.ts';

/** Two languages and a number in each row. */
export function readPairs(body: Line[], layout: Layout, columns: Part[], readCell: ReadCell): WrittenMatrix {
  if (columns.length > 1)
    throw new InputError(
      `It lists pairs with ${columns.length} columns of numbers (${listSome(columns.map(({ title, number }) => quote(title || String(number))))}). Leave out all but one.`,
      { flags: '--column NAME=omit' },
    );
  // A list has no diagonal to give them away.
  if (/(?<!dis)similarit/i.test(columns[0].title))
    throw new InputError(
      `The column ${quote(columns[0].title)} holds similarities. Turn them into distances first, as by taking each from 1 or 100, and head it so.`,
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
