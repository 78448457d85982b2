import type { Merge } from '../../../shared/formats/cells.ts';
import type { Zip } from './zip.ts';

/** From 1, as in A, B, …, AA. */
export const columnNumber = (letters: string): number =>
  [...letters].reduce((column, letter) => column * 26 + parseInt(letter, 36) - 9, 0);

const MERGE = /<(?:\w+:)?mergeCell\s[^<>]*ref="([A-Z]+)(\d+):([A-Z]+)(\d+)"/g;

/** Each sheet's merged cells, in the workbook's order. The xlsx reader doesn't tell of them. */
export async function readMerges({ names, read }: Zip): Promise<Merge[][]> {
  const xml = async (name: string): Promise<string> =>
    names.includes(name) ? new TextDecoder().decode(await read(name)) : '';
  const links = (await xml('xl/_rels/workbook.xml.rels')).match(/<[^<>]+>/g) ?? [];
  const merges: Merge[][] = [];
  for (const [, id] of (await xml('xl/workbook.xml')).matchAll(/<(?:\w+:)?sheet\s[^<>]*:id="([^"]*)"/g)) {
    const link = links.find((tag) => tag.includes(` Id="${id}"`)) ?? '';
    const sheet = await xml(`xl/${/Target="(?:\/xl\/)?([^"]*)"/.exec(link)?.[1]}`);
    merges.push(
      Array.from(sheet.matchAll(MERGE), ([, left, top, right, bottom]) => ({
        lines: [Number(top), Number(bottom)],
        columns: [columnNumber(left) - 1, columnNumber(right) - 1],
      })),
    );
  }
  return merges;
}
