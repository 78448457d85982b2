import Papa from 'papaparse';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { formatCount } from '../wording.ts';

/** A row that holds something, with its number in the file. Cells are trimmed; trailing empty ones are gone. */
export interface Row {
  line: number;
  cells: string[];
  /** How many cells it was written with, empty ones included. */
  width: number;
}

/** A CSV or TSV file is one sheet, with no name. */
export interface Sheet {
  name: string;
  rows: Row[];
  merges?: Merge[];
}

/** Cells that a spreadsheet shows as one: their first and last line, and place in the row. */
export type Merge = Record<'lines' | 'columns', [number, number]>;

/** A spreadsheet would run such a cell as a formula; the apostrophe that prevents it comes off on reading. */
const FORMULA = /^'*([=@\t\r]|[+-][^])/;

/** `lines` says where each row begins, if that is not simply its number. */
export function toRows(grid: string[][], lines?: number[]): Row[] {
  return grid.flatMap((cells, index) => {
    const width = cells.length;
    for (let k = 0; k < width; k++) cells[k] = cells[k].trim();
    while (cells.at(-1) === '') cells.pop();
    return cells.length ? { line: lines?.[index] ?? index + 1, cells, width } : [];
  });
}

export function checkSheetSize(rows: number, cells: number): void {
  if (rows > LIMITS.sheetRows || cells > LIMITS.sheetCells)
    throw new InputError(
      `It has more than ${formatCount(LIMITS.sheetRows)} rows or ${formatCount(LIMITS.sheetCells)} cells, which is the limit.`,
    );
}

/** How often a character stands in a text, up to one more than `most`. */
export function countOf(character: string, text: string, most = Infinity): number {
  let count = 0;
  for (let at = -1; count <= most && (at = text.indexOf(character, at + 1)) >= 0;) count++;
  return count;
}

/** The lines of a grid whose cells are set off by spaces. */
export function splitLines(text: string): string[] {
  checkSheetSize(
    countOf('\n', text, LIMITS.sheetRows),
    text.length > LIMITS.sheetCells ? countOf(' ', text, LIMITS.sheetCells) : 0,
  );
  return text.split(/\r\n?|\n/);
}

/** pandas heads a stacked table's values with 0, so that its header looks like an entry whose two names never recur. */
export const isStackHeader = ([{ cells }, ...others]: Row[], names: number[]): boolean =>
  cells.length === Math.max(...names) + 2 &&
  cells.at(-1) === '0' &&
  !others.some((row) => names.some((a) => row.cells[a] && names.some((b) => row.cells[a] === cells[b])));

export function readLabel(cell: string): string {
  if (!/[^ -&(-~]/.test(cell)) return cell;
  return (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell)
    .replaceAll('\0', '')
    .normalize('NFC');
}

export const writeDelimited = (rows: (string | number)[][], delimiter: string): string =>
  `${Papa.unparse(rows, { delimiter, newline: '\n', escapeFormulae: FORMULA })}\n`;

/** A decimal point or comma and a typographic minus are all read. NaN for anything else. */
export function readNumber(cell: string): number {
  // Most of a large matrix's cells are like 0.25.
  if (cell[1] === '.' && cell[0] >= '0') return Number(cell);
  const plain = cell.replace(',', '.').replace(/^[−–]/, '-');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
}
