import { basename } from 'node:path';
import { readLongSheet } from '../../../shared/formats/words/long-sheet.ts';
import type { WordChoices, WordListPreview } from '../../../shared/sources/words/reading.ts';
import type { WordList } from '../../../shared/sources/words/word-list.ts';
import { suggestLanguages } from '../../datasets/suggest-language.ts';
import { readBytes, type InputFile } from './files.ts';
import { readRows } from './sheets.ts';

export interface WordFiles {
  files: InputFile[];
  /** A side table. */
  languages?: InputFile;
  choices: WordChoices;
}

/** A word list that has been read and checked. It has an `id` if it is in the library already. */
export interface StagedWordList {
  id?: string;
  name: string;
  credit: string | null;
  reading: string[];
  list: WordList;
  /** Whether its data are no longer as those who are credited left them. */
  edited?: boolean;
}

export async function readWordList({ files, choices }: WordFiles): Promise<StagedWordList> {
  const { concepts, languages, format } = readLongSheet(
    await readRows(await readBytes(files[0]), choices.encoding),
  );
  const suggested = suggestLanguages(languages.map(({ label }) => label));
  languages.forEach((language, row) => (language.facts ??= suggested[row]));
  const list = { notation: choices.notation ?? 'ipa', concepts, languages };
  return { name: basename(files[0].name), credit: null, reading: [`Read ${format}.`], list };
}

export async function previewWordList(source: WordFiles): Promise<WordListPreview> {
  const { reading, list } = await readWordList(source);
  return { sheets: [], reading, question: null, corner: list };
}
