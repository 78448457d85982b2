import { basename } from 'node:path';
import { InputError } from '../../../shared/errors.ts';
import type { Row, Sheet } from '../../../shared/formats/cells.ts';
import { decodeText } from '../../../shared/formats/decode.ts';
import { readDelimited } from '../../../shared/formats/delimited.ts';
import { describeLayout, describeSheets } from '../../../shared/formats/layout.ts';
import { readLanguageList } from '../../../shared/formats/side-tables.ts';
import { isAsjp, readAsjp } from '../../../shared/formats/words/asjp.ts';
import { readCldfWordlist } from '../../../shared/formats/words/cldf.ts';
import type { RawWordList } from '../../../shared/formats/words/collector.ts';
import { abridged } from '../../../shared/formats/words/long-sheet.ts';
import { layOutWordSheet, readWordSheet } from '../../../shared/formats/words/sheet.ts';
import { isBare } from '../../../shared/languages.ts';
import { interpretWords } from '../../../shared/sources/words/interpret.ts';
import type { WordChoices, WordListPreview } from '../../../shared/sources/words/reading.ts';
import { nameOf, type WordList } from '../../../shared/sources/words/word-list.ts';
import { isKnownLanguage, suggestLanguages } from '../../datasets/suggest-language.ts';
import { inFile } from '../../file-errors.ts';
import { datasetIn, zippedDataset } from './cldf-files.ts';
import { readBytes, type InputFile } from './files.ts';
import { bestSheet, findSheet, openBytes } from './sheets.ts';
import { addFacts, withSideTable } from './side-files.ts';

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

/** What is understood of a file so far, so that the user can correct what then fails to read. */
type Understood = Pick<WordListPreview, 'sheets' | 'sheet' | 'layout'>;

function readRows(rows: Row[], choices: WordChoices, understood: Understood): RawWordList {
  const layout = layOutWordSheet(rows, choices, isKnownLanguage);
  understood.layout = abridged(layout);
  const raw = readWordSheet(rows, layout, choices);
  return { ...raw, remarks: [...raw.remarks, ...describeLayout(understood.layout)] };
}

function readWorkbook(sheets: Sheet[], choices: WordChoices, understood: Understood): RawWordList {
  const countForms = ({ rows }: Sheet): number =>
    readRows(rows, { arrangement: choices.arrangement }, { sheets: [] }).languages.flatMap(({ cells }) =>
      cells.flat(),
    ).length;
  const chosen =
    choices.sheet === undefined ? bestSheet(sheets, countForms) : findSheet(sheets, choices.sheet);
  Object.assign(understood, { sheets: sheets.map(({ name }) => name), sheet: chosen.name });
  const raw = readRows(chosen.rows, choices, understood);
  return {
    ...raw,
    remarks: [...raw.remarks, ...describeSheets(understood.sheets.filter((name) => name !== chosen.name))],
  };
}

async function readRaw({ files, choices }: WordFiles, understood: Understood): Promise<RawWordList> {
  const dataset = await datasetIn(files, choices.encoding);
  if (dataset) return readCldfWordlist(dataset);
  const bytes = await readBytes(files[0]);
  // ASJP's own files have 8-bit characters, in their comments.
  if (isAsjp(bytes.toString('latin1', 0, 10_000)))
    return readAsjp(decodeText(bytes, choices.encoding ?? 'windows-1252'));
  const opened = await openBytes(bytes, choices.encoding);
  if ('zip' in opened) return readCldfWordlist(zippedDataset(opened.zip, choices.encoding));
  if ('sheets' in opened) return readWorkbook(opened.sheets, choices, understood);
  return isAsjp(opened.text)
    ? readAsjp(opened.text)
    : readRows(readDelimited(opened.text), choices, understood);
}

/** A dataset's title may be a whole citation. */
const LONGEST_NAME = 80;

export async function readWordList(
  source: WordFiles,
  understood: Understood = { sheets: [] },
): Promise<StagedWordList> {
  const { files, choices } = source;
  const name = files.length > 1 ? 'CLDF dataset' : files[0].name;
  const raw = await inFile(name, () => readRaw(source, understood));
  if (source.languages)
    await withSideTable('languages', source.languages, choices.languagesEncoding, (rows) =>
      addFacts(raw, readLanguageList(rows), 'word list'),
    );
  const { list, reading } = await inFile(name, () => interpretWords(raw, choices.notation));
  const suggested = suggestLanguages(list.languages.map(nameOf));
  list.languages.forEach((language, row) => {
    if (!language.facts || isBare(language.facts)) language.facts = suggested[row];
  });
  const quoted = /["“]([^"“”]+)["”]/.exec(raw.title ?? '')?.[1];
  const title = [raw.title, quoted].find((title) => title && title.length <= LONGEST_NAME);
  return { name: title ?? basename(name), credit: raw.credit ?? null, reading, list };
}

const PREVIEWED = { languages: 8, concepts: 12 };

/** Bad input is a question here, beside all that was understood before it. */
export async function previewWordList(source: WordFiles): Promise<WordListPreview> {
  const preview: WordListPreview = { sheets: [], reading: [], question: null };
  try {
    const { reading, list } = await readWordList(source, preview);
    const first = <Item>(items: Item[]): Item[] => items.slice(0, PREVIEWED.concepts);
    const languages = list.languages
      .slice(0, PREVIEWED.languages)
      .map((variety) => ({ ...variety, cells: first(variety.cells) }));
    return { ...preview, reading, corner: { ...list, concepts: first(list.concepts), languages } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...preview, question: error.message };
  }
}
