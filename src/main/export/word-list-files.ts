import type { WordListFormat } from '../../shared/api/word-lists.ts';
import { writeDelimited } from '../../shared/formats/cells.ts';
import { CHARACTER_WRITERS } from '../../shared/formats/character-files.ts';
import { formSheet } from '../../shared/formats/words/export.ts';
import { cognateCharacters } from '../../shared/sources/words/characters.ts';
import { usualSettings } from '../../shared/sources/words/settings.ts';
import { chosenWords, type WordList } from '../../shared/sources/words/word-list.ts';
import { workbook } from './table-files.ts';

export function wordListFile({
  list,
  format,
}: {
  list: WordList;
  format: WordListFormat;
}): Uint8Array | Promise<Uint8Array> {
  if (format === 'nex' || format === 'phy') {
    const chosen = chosenWords(list);
    const { characters } = cognateCharacters(chosen, usualSettings(chosen, { distance: 'cognates' }));
    return Buffer.from(
      CHARACTER_WRITERS[format](
        chosen.languages.map(({ label }) => label),
        characters,
      ),
    );
  }
  const rows = formSheet(list);
  if (format === 'xlsx') return workbook({ Forms: rows });
  // Without the byte-order mark, Excel garbles IPA.
  return Buffer.from(format === 'csv' ? `\ufeff${writeDelimited(rows, ',')}` : writeDelimited(rows, '\t'));
}
