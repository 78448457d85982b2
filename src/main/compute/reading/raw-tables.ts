import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../../shared/errors.ts';
import { isAligned, readAligned } from '../../../shared/formats/aligned.ts';
import { readDelimited } from '../../../shared/formats/delimited.ts';
import type { Sheet } from '../../../shared/formats/cells.ts';
import { isCldfFile, readCldf } from '../../../shared/formats/cldf.ts';
import { decodeText } from '../../../shared/formats/decode.ts';
import { readNexusCharacters } from '../../../shared/formats/nexus-characters.ts';
import { isNexus } from '../../../shared/formats/nexus.ts';
import { readCellNotes, readLanguageList } from '../../../shared/formats/side-tables.ts';
import { readSyntaxSheet } from '../../../shared/formats/syntax-sheet.ts';
import type { RawTable, ReadingChoices } from '../../../shared/sources/syntax/raw-table.ts';
import { nameKey, quote } from '../../../shared/wording.ts';
import { isKnownLanguage } from '../../datasets/suggest-language.ts';
import { inFile } from '../../file-errors.ts';
import { readBytes, type InputFile } from './files.ts';
import { findSheet, openBytes } from './sheets.ts';

/** A folder's files, and those of a `cldf` folder inside it. */
async function filesIn(folder: string): Promise<InputFile[]> {
  const names = await readdir(folder);
  if (names.includes('cldf'))
    names.push(...(await readdir(join(folder, 'cldf'))).map((name) => `cldf/${name}`));
  return names.map((name) => ({ name, path: join(folder, name) }));
}

const readDataset = (files: InputFile[]): Promise<RawTable> =>
  readCldf(
    files.map(({ name }) => name),
    (name) =>
      inFile(name, async () => decodeText(await readBytes(files.find((file) => file.name === name)!))),
  );

/** Beside the values, a workbook may have the sheets that Stammbaum exports: Languages and Notes. */
async function readXlsxTable(
  sheets: Sheet[],
  choices: ReadingChoices,
): Promise<RawTable & { sheets: string[] }> {
  const named = (name: string): (typeof sheets)[number] | undefined =>
    sheets.slice(1).find((sheet) => sheet.name === name);
  const chosen = findSheet(sheets, choices.sheet ?? sheets[0].name);
  const raw = readSyntaxSheet(
    chosen.rows,
    `the sheet ${quote(chosen.name)}`,
    isKnownLanguage,
    choices.orientation,
  );
  const [listed, noted] = [named('Languages'), named('Notes')].map((sheet) =>
    chosen.name === 'Values' ? sheet?.rows : undefined,
  );
  const [facts, notes] = [listed && readLanguageList(listed), noted && readCellNotes(noted, raw.parameters)];
  const languages = raw.languages.map((language) => ({
    ...language,
    facts: facts?.get(nameKey(language.label)) ?? language.facts,
    notes: notes?.get(language.label),
  }));
  return { ...raw, languages, sheets: sheets.map(({ name }) => name) };
}

/** One file or folder in any format, or the several files of a CLDF dataset. */
export async function readRawTable(
  files: InputFile[],
  choices: ReadingChoices,
): Promise<RawTable & { sheets?: string[] }> {
  const [file] = files;
  if (files.length > 1) return readDataset(files);
  if ((await stat(file.path)).isDirectory()) return readDataset(await filesIn(file.path));
  // Given by its path, one file of a dataset stands for them all.
  if (file.path === file.name && /-metadata\.json$/i.test(file.name))
    return readDataset(await filesIn(dirname(file.path)));
  const opened = await openBytes(await readBytes(file));
  if ('sheets' in opened) return readXlsxTable(opened.sheets, choices);
  if ('zip' in opened) {
    const { names, read } = opened.zip;
    return readCldf(names, (name) => inFile(name, async () => decodeText(await read(name))));
  }
  const { text } = opened;
  if (isNexus(text)) return readNexusCharacters(text);
  if (/^.*\bLanguage_ID\b.*\bValue\b/.test(text)) return readCldf(['values.csv'], async () => text);
  if (isCldfFile(basename(file.name)) && text.trimStart().startsWith('{'))
    throw new InputError("Choose the dataset's whole folder.");
  const aligned = isAligned(text);
  return readSyntaxSheet(
    aligned ? readAligned(text) : readDelimited(text),
    aligned ? 'aligned text' : 'a table',
    isKnownLanguage,
    choices.orientation,
  );
}
