import writeXlsx from 'write-excel-file/node';
import { readLabel, writeDelimited } from '../../shared/formats/cells.ts';
import { CHARACTER_WRITERS } from '../../shared/formats/character-files.ts';
import { writeNexusCharacters } from '../../shared/formats/nexus-characters.ts';
import { writeNexusExtras } from '../../shared/formats/nexus-extras.ts';
import {
  commentLines,
  extraSheets,
  valueSheet,
  type Cells,
  type Provenance,
  type TableFormat,
} from '../../shared/formats/syntax-export.ts';
import { tableCharacters } from '../../shared/sources/syntax/characters.ts';
import { chosenSubset, type SyntaxTable } from '../../shared/sources/syntax/table.ts';

function safeCell(cell: string | number): string | number {
  if (typeof cell === 'number') return cell;
  // The writer looks each text up in a plain object, which already has `constructor`. It drops the NUL afterwards.
  if (cell in Object.prototype) return `${cell}\0`;
  // In xlsx, _x0041_ stands for A.
  return cell.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}

/** Text cells are typed as text, so none can be a formula. */
export const workbook = (sheets: Record<string, (string | number)[][]>): Promise<Uint8Array> =>
  writeXlsx(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data: data.map((row) => row.map(safeCell)) })),
  ).toBuffer();

/** Reading takes an apostrophe off `'=a`, so such a text needs one more. */
const withApostrophes = (rows: Cells): Cells =>
  rows.map((cells) =>
    cells.map((cell) => (String(cell).startsWith("'") && readLabel(`'${cell}`) === cell ? `'${cell}` : cell)),
  );

export interface TableExport {
  table: SyntaxTable;
  format: TableFormat;
  provenance?: Provenance;
}

export function tableFile({ table, format, provenance }: TableExport): Uint8Array | Promise<Uint8Array> {
  if (format === 'nex') return Buffer.from(writeNexusCharacters(table) + writeNexusExtras(table, provenance));
  if (format === 'phy') {
    const subset = chosenSubset(table);
    const labels = subset.languages.map(({ label }) => label);
    return Buffer.from(CHARACTER_WRITERS.phy(labels, tableCharacters(subset).characters));
  }
  const [values, extras] = [valueSheet(table), extraSheets(table, provenance)];
  // Without the byte-order mark, Excel garbles ¬ and any accented name.
  if (format === 'csv')
    return Buffer.from(`\ufeff${writeDelimited([...values, ...commentLines(extras)], ',')}`);
  return workbook(
    Object.fromEntries(
      [['Values', values] as const, ...extras].map(([name, rows]) => [name, withApostrophes(rows)]),
    ),
  );
}
