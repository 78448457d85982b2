import type { WordListFormat } from '../../shared/api/word-lists.ts';
import { writeDelimited } from '../../shared/formats/cells.ts';
import { formSheet } from '../../shared/formats/words/export.ts';
import type { WordList } from '../../shared/sources/words/word-list.ts';
import { workbook } from './table-files.ts';

export function wordListFile({
  list,
  format,
}: {
  list: WordList;
  format: WordListFormat;
}): Uint8Array | Promise<Uint8Array> {
  const rows = formSheet(list);
  if (format === 'xlsx') return workbook({ Forms: rows });
  // Without the byte-order mark, Excel garbles IPA.
  return Buffer.from(format === 'csv' ? `\ufeff${writeDelimited(rows, ',')}` : writeDelimited(rows, '\t'));
}
