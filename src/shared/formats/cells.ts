import Papa from 'papaparse';
import { InputError } from '../errors.ts';

/** A row that holds something, with its number in the file. Cells are trimmed; trailing empty ones are gone. */
export interface Row {
  line: number;
  cells: string[];
  /** How many cells it was written with, empty ones included. */
  width: number;
}

/** A spreadsheet would run such a cell as a formula; the apostrophe that prevents it comes off on reading. */
const FORMULA = /^'*([=@\t\r]|[+-][^])/;

export function toRows(grid: string[][]): Row[] {
  return grid.flatMap((cells, index) => {
    const width = cells.length;
    for (let k = 0; k < width; k++) cells[k] = cells[k].trim();
    while (cells.at(-1) === '') cells.pop();
    return cells.length ? { line: index + 1, cells, width } : [];
  });
}

/** Text separated by tabs, semicolons, commas or bars. */
export function readDelimited(text: string, known?: string): Row[] {
  const lines = text.replace(/\r\n?/g, '\n');
  // The guess must pass over empty lines, but the reading must count them.
  const { delimiter } = Papa.parse(lines, {
    delimiter: known,
    delimitersToGuess: ['\t', ';', ',', '|'],
    skipEmptyLines: 'greedy',
    preview: 1,
  }).meta;
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter, newline: '\n' });
  if (errors.length) throw new InputError(`Line ${(errors[0].row ?? 0) + 1} has a misplaced quotation mark.`);
  return toRows(data);
}

export const readLabel = (cell: string): string =>
  (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell).normalize('NFC');

export const writeDelimited = (rows: (string | number)[][], delimiter: string): string =>
  `${Papa.unparse(rows, { delimiter, newline: '\n', escapeFormulae: FORMULA })}\n`;

/** A decimal point or comma and a typographic minus are all read. NaN for anything else. */
export function readNumber(cell: string): number {
  const plain = cell.replace(',', '.').replace(/^[−–]/, '-');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
}
