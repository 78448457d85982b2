import { InputError } from '../../../shared/errors.ts';
import { isAligned, readAligned } from '../../../shared/formats/aligned.ts';
import type { Sheet } from '../../../shared/formats/cells.ts';
import { readStructureDataset } from '../../../shared/formats/cldf-structure.ts';
import { guessDelimiter, readDelimited } from '../../../shared/formats/delimited.ts';
import { checkRoles, describeSheets, type Layout, type SheetChoice } from '../../../shared/formats/layout.ts';
import { findLongSheet } from '../../../shared/formats/long-layout.ts';
import { readLongSheet } from '../../../shared/formats/long-table.ts';
import { readNexusCharacters } from '../../../shared/formats/nexus-characters.ts';
import { readNexusExtras } from '../../../shared/formats/nexus-extras.ts';
import { isNexus } from '../../../shared/formats/nexus.ts';
import { layOutSheet } from '../../../shared/formats/sheet-layout.ts';
import { readLanguageList } from '../../../shared/formats/side-tables.ts';
import { isValueSheet } from '../../../shared/formats/syntax-export.ts';
import { isExtraSheet, readExtraSheets, splitCommentLines } from '../../../shared/formats/syntax-extras.ts';
import { readSyntaxSheet } from '../../../shared/formats/syntax-sheet.ts';
import { unmerged } from '../../../shared/formats/unmerge.ts';
import { layOutTable, withoutOmitted } from '../../../shared/sources/syntax/omitting.ts';
import type { Orientation, RawTable, ReadingChoices } from '../../../shared/sources/syntax/raw-table.ts';
import { nameKey, quote } from '../../../shared/wording.ts';
import { isKnownLanguage } from '../../datasets/suggest-language.ts';
import { datasetIn, zippedDataset } from './cldf-files.ts';
import { readBytes, type InputFile } from './files.ts';
import { bestSheet, findSheet, openBytes } from './sheets.ts';

/** A file as far as it can be understood for certain, so that the user can correct what then fails to read. */
export interface OpenedTable extends SheetChoice {
  layout?: Layout & { orientation?: Orientation };
  read(): RawTable;
}

function openRaw(raw: RawTable, choices: ReadingChoices): OpenedTable {
  const layout = layOutTable(raw, choices);
  return { sheets: [], layout, read: () => (checkRoles(layout), withoutOmitted(raw, layout)) };
}

function openSheet(sheet: Sheet, format: string, choices: ReadingChoices): OpenedTable {
  const rows = unmerged(sheet);
  if (rows.length === 0) throw new InputError('The file is empty.');
  const long = !isValueSheet(rows) && findLongSheet(rows, isKnownLanguage);
  if (long) return openRaw(readLongSheet(long, format), choices);
  const layout = layOutSheet(rows, choices, isKnownLanguage);
  return { sheets: [], layout, read: () => (checkRoles(layout), readSyntaxSheet(rows, layout, format)) };
}

/** Beside its values, a file may have the other sheets that Stammbaum exports, or the user's own list of languages. */
function withOtherSheets(raw: RawTable, chosen: Sheet, sheets: Sheet[]): RawTable {
  const extras = sheets.filter((sheet) => sheet !== chosen && isExtraSheet(sheet));
  const others = sheets.filter((sheet) => sheet !== chosen && !extras.includes(sheet));
  const listed = chosen.name === 'Values' ? others.find(({ name }) => name === 'Languages') : undefined;
  const facts = listed && readLanguageList(listed.rows).facts;
  const namesOf = (some: Sheet[]): string[] => some.map(({ name }) => name);
  return {
    ...raw,
    extras: extras.length ? readExtraSheets(extras) : undefined,
    languages: raw.languages.map((language) => ({
      ...language,
      facts: facts?.get(nameKey(language.label)) ?? language.facts,
    })),
    remarks: [
      ...raw.remarks,
      ...(extras.length ? [`Also read what Stammbaum exported with it: ${namesOf(extras).join(', ')}.`] : []),
      ...describeSheets(namesOf(others.filter((sheet) => sheet !== listed))),
    ],
  };
}

function openWorkbook(sheets: Sheet[], choices: ReadingChoices): OpenedTable {
  function countValues(sheet: Sheet): number {
    if (isExtraSheet(sheet)) return 0;
    const { languages, parameters } = openSheet(sheet, '', {}).read();
    return languages.length * parameters.length;
  }
  const chosen =
    choices.sheet === undefined ? bestSheet(sheets, countValues) : findSheet(sheets, choices.sheet);
  const named = { sheets: sheets.map(({ name }) => name), sheet: chosen.name };
  try {
    const { layout, read } = openSheet(chosen, `the sheet ${quote(chosen.name)}`, choices);
    return { ...named, layout, read: () => withOtherSheets(read(), chosen, sheets) };
  } catch (error) {
    return {
      ...named,
      read: () => {
        throw error;
      },
    };
  }
}

/** One file or folder in any format, or the several files of a CLDF dataset. */
export async function openTable(files: InputFile[], choices: ReadingChoices): Promise<OpenedTable> {
  const dataset = await datasetIn(files, choices.encoding);
  const opened = dataset ? { dataset } : await openBytes(await readBytes(files[0]), choices.encoding);
  if ('sheets' in opened) return openWorkbook(opened.sheets, choices);
  if (!('text' in opened)) {
    const cldf = 'zip' in opened ? zippedDataset(opened.zip, choices.encoding) : opened.dataset;
    return openRaw(await readStructureDataset(cldf), choices);
  }
  const { text } = opened;
  if (isNexus(text)) {
    const raw = readNexusCharacters(text);
    return openRaw({ ...raw, extras: readNexusExtras(text, raw) }, choices);
  }
  if (isAligned(text) && guessDelimiter(text) !== ' ')
    return openSheet({ name: '', rows: readAligned(text) }, 'aligned text', choices);
  const { values, sheets } = splitCommentLines(readDelimited(text));
  const sheet = { name: '', rows: values };
  const table = openSheet(sheet, 'a table', choices);
  return { ...table, read: () => withOtherSheets(table.read(), sheet, sheets) };
}
