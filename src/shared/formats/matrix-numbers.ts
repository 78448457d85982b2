import { InputError } from '../errors.ts';
import { quote } from '../wording.ts';
import { readNumber, type Row } from './cells.ts';

export const DECIMAL_MARKS = ['point', 'comma'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** Thousands set apart, under each decimal mark. */
const GROUPED = {
  point: /^[1-9]\d{0,2}([,\s'’]\d{3})+(\.\d+)?$/,
  comma: /^[1-9]\d{0,2}([.\s'’]\d{3})+(,\d+)?$/,
};
/** 1,250 is one and a quarter to some, and over a thousand to others. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;

const bare = (cell: string): string => (cell.endsWith('%') ? cell.slice(0, -1).trim() : cell);

/** NaN for what is not a number. Without a `mark`, a lone point or comma is the decimal one. */
export function readValue(cell: string, mark?: DecimalMark): number {
  const text = bare(cell);
  const plain = readNumber(text);
  if (!mark && !Number.isNaN(plain)) return plain;
  const grouping = (mark ? [mark] : DECIMAL_MARKS).find((one) => GROUPED[one].test(text));
  return grouping ? readNumber(text.replace(grouping === 'point' ? /[^\d.]/g : /[^\d,]/g, '')) : plain;
}

export const isValue = (cell = ''): boolean => !Number.isNaN(readValue(cell));

/** The decimal mark, where it takes one to read these cells. The user is asked if no cell shows it. */
export function findDecimalMark(rows: Row[], columns: number[]): DecimalMark | undefined {
  const isAmbiguous = (cell = ''): boolean => cell.length < 8 && cell[0] !== '0' && AMBIGUOUS.test(cell);
  if (!rows.some(({ cells }) => columns.some((column) => isAmbiguous(cells[column])))) return undefined;
  const doubtful: Partial<Record<DecimalMark, string>> = {};
  const decimal = { point: false, comma: false };
  let hasHundreds = false;
  for (const { line, cells } of rows) {
    for (const column of columns) {
      const cell = cells[column] ?? '';
      const mark = cell.includes(',') ? 'comma' : cell.includes('.') ? 'point' : undefined;
      if (!mark) hasHundreds ||= /^\d{3}$/.test(cell);
      else if (decimal[mark]) continue;
      else if (AMBIGUOUS.test(cell)) doubtful[mark] ??= `Line ${line}, column ${column + 1}: ${quote(cell)}`;
      else if (!Number.isNaN(readNumber(bare(cell)))) decimal[mark] = true;
      else if (/[.,].*[.,]/.test(cell) && isValue(cell))
        return GROUPED.point.test(bare(cell)) ? 'point' : 'comma';
    }
  }
  const place =
    (!decimal.comma && doubtful.comma) ||
    (!decimal.point && (hasHundreds || decimal.comma) && doubtful.point);
  if (!place) return undefined;
  throw new InputError(
    `${place} may be a decimal number, or have its thousands set apart. Say which mark stands before the decimals in this file.`,
    { flags: '--decimal point if 1,250 is over a thousand, or --decimal comma if 1.250 is' },
  );
}
