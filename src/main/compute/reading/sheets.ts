import { InputError } from '../../../shared/errors.ts';
import { checkSheetSize, toRows, type Row, type Sheet } from '../../../shared/formats/cells.ts';
import { decodeText } from '../../../shared/formats/decode.ts';
import { readDelimited } from '../../../shared/formats/delimited.ts';
import { unmerged } from '../../../shared/formats/unmerge.ts';
import { nameKey, quote } from '../../../shared/wording.ts';
import { columnNumber, readMerges } from './merged-cells.ts';
import { isZip, openZip, type Zip } from './zip.ts';

/** The address of a cell that holds something. */
const FILLED_CELL = /<(?:\w+:)?c\s(?:[^<>]*\s)?r="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;

/** The reader fills the whole rectangle up to a sheet's last cell, which one stray value can make vast. */
async function checkExtent({ names, read }: Zip): Promise<void> {
  let cells = 0;
  for (const name of names.filter((name) => /\.(xml|rels)$/.test(name))) {
    const xml = await read(name);
    let [rows, columns] = [0, 0];
    for (const [, letters, row] of new TextDecoder().decode(xml).matchAll(FILLED_CELL)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(columns, columnNumber(letters));
    }
    checkSheetSize(rows, (cells += rows * columns));
  }
}

const cellText = (cell: unknown): string =>
  cell instanceof Date ? String(cell.toJSON()).replace('T00:00:00.000Z', '') : String(cell ?? '');

/** The sheets of an xlsx file that have anything in them. */
async function readWorkbook(bytes: Uint8Array, zip: Zip): Promise<Sheet[]> {
  await checkExtent(zip);
  const { default: readXlsx } = await import('read-excel-file/node');
  const sheets = await readXlsx(Buffer.from(bytes)).catch(() => {
    throw new InputError('It is a damaged xlsx file.');
  });
  const merges = await readMerges(zip);
  const filled = sheets
    .map(({ sheet, data }, k) => ({
      name: sheet,
      merges: merges[k],
      rows: toRows(data.map((cells) => cells.map(cellText))),
    }))
    .filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new InputError('The file is empty.');
  return filled;
}

/** What a file is, by its bytes and not its name: a workbook, another zip, or text in `encoding`. */
export async function openBytes(
  bytes: Uint8Array,
  encoding?: string,
): Promise<{ sheets: Sheet[] } | { zip: Zip } | { text: string }> {
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf && bytes[2] === 0x11)
    throw new InputError(
      'It is an old Office file (.xls or .doc), or is locked with a password. Save it as .xlsx or CSV, with no password.',
    );
  if (!isZip(bytes)) return { text: decodeText(bytes, encoding) };
  const zip = await openZip(bytes);
  if (zip.names.includes('xl/workbook.xml')) return { sheets: await readWorkbook(bytes, zip) };
  if (zip.names.some((name) => /^(content\.xml|Index\/Document\.iwa|xl\/workbook\.bin)$/.test(name)))
    throw new InputError('It is an OpenDocument, Numbers or .xlsb file. Save it as .xlsx or CSV.');
  return { zip };
}

/** The grid of a CSV, TSV or xlsx file. */
export async function readSheets(bytes: Uint8Array, encoding?: string): Promise<Sheet[]> {
  const opened = await openBytes(bytes, encoding);
  if ('zip' in opened) throw new InputError('It is a zip file, not a table. Unpack it first.');
  return 'text' in opened ? [{ name: '', rows: readDelimited(opened.text) }] : opened.sheets;
}

/** By its name, or failing that by its number among those that hold something. */
export function findSheet(sheets: Sheet[], wanted: string): Sheet {
  const sheet = sheets.find(({ name }) => nameKey(name) === nameKey(wanted)) ?? sheets[Number(wanted) - 1];
  if (sheet) return sheet;
  const names = sheets.map(({ name }) => quote(name)).join(', ');
  throw new InputError(`It has no sheet ${quote(wanted)}${sheets[0].name && `, only ${names}`}.`);
}

/** The first sheet that has half as many values as the fullest, so that a page of notes or a legend is passed over. */
export function bestSheet(sheets: Sheet[], countValues: (sheet: Sheet) => number): Sheet {
  if (sheets.length === 1) return sheets[0];
  const counts = sheets.map((sheet) => {
    try {
      return countValues(sheet);
    } catch (error) {
      if (error instanceof InputError) return 0;
      throw error;
    }
  });
  return sheets[counts.findIndex((count) => 2 * count >= Math.max(...counts))];
}

/** The rows of a grid's first sheet, unless that is a page of notes. */
export const readRows = async (bytes: Uint8Array, encoding?: string): Promise<Row[]> =>
  unmerged(
    bestSheet(await readSheets(bytes, encoding), ({ rows }) =>
      Number(rows.filter(({ cells }) => cells.filter(Boolean).length > 1).length > 1),
    ),
  );
