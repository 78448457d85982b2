import writeXlsx from 'write-excel-file/node';
import { writeDelimited } from '../../shared/formats/cells.ts';
import { writeNexusCharacters } from '../../shared/formats/nexus-characters.ts';
import {
  languageSheet,
  noteSheet,
  valueSheet,
  type TableFormat,
} from '../../shared/formats/syntax-export.ts';
import type { SyntaxTable } from '../../shared/sources/syntax/table.ts';

/** The writer looks each text up in a plain object, which already has `constructor`. It drops the NUL afterwards. */
const safeCell = (cell: string | number): string | number =>
  typeof cell === 'string' && cell in Object.prototype ? `${cell}\0` : cell;

/** Text cells are typed as text, so none can be a formula. */
export const workbook = (sheets: Record<string, (string | number)[][]>): Promise<Uint8Array> =>
  writeXlsx(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data: data.map((row) => row.map(safeCell)) })),
  ).toBuffer();

export function tableFile({
  table,
  format,
}: {
  table: SyntaxTable;
  format: TableFormat;
}): Uint8Array | Promise<Uint8Array> {
  if (format === 'nex') return Buffer.from(writeNexusCharacters(table));
  // Without the byte-order mark, Excel garbles ¬ and any accented name.
  if (format === 'csv') return Buffer.from(`\ufeff${writeDelimited(valueSheet(table), ',')}`);
  return workbook({ Values: valueSheet(table), Languages: languageSheet(table), Notes: noteSheet(table) });
}
