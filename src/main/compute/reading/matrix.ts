import { placeOf } from '../../../shared/analysis/matrices/geography.ts';
import { range } from '../../../shared/arrays.ts';
import { InputError } from '../../../shared/errors.ts';
import type { Sheet } from '../../../shared/formats/cells.ts';
import { guessDelimiter, readDelimited } from '../../../shared/formats/delimited.ts';
import { readGabmap } from '../../../shared/formats/gabmap.ts';
import {
  checkRoles,
  describeLayout,
  describeSheets,
  layoutOfLists,
  sampleOf,
  type Layout,
  type SheetChoice,
} from '../../../shared/formats/layout.ts';
import { layOutMatrix } from '../../../shared/formats/matrix-layout.ts';
import { readMatrixSheet } from '../../../shared/formats/matrix-sheet.ts';
import { isMega, readMega } from '../../../shared/formats/mega.ts';
import { readNexusDistances } from '../../../shared/formats/nexus-distances.ts';
import { isNexus } from '../../../shared/formats/nexus.ts';
import { isPhylip, readPhylip } from '../../../shared/formats/phylip.ts';
import { readPlainMatrix } from '../../../shared/formats/plain-matrix.ts';
import { readLanguageList } from '../../../shared/formats/side-tables.ts';
import { readSpaced } from '../../../shared/formats/spaced-matrix.ts';
import { withoutLanguages, type WrittenMatrix } from '../../../shared/formats/written-matrix.ts';
import type { LanguageFacts } from '../../../shared/languages.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Measurement } from '../../../shared/runs/measurement.ts';
import { interpretMatrix, type MatrixChoices } from '../../../shared/sources/matrix/interpret.ts';
import type { MatrixPreview } from '../../../shared/sources/matrix/preview.ts';
import { plural, quote } from '../../../shared/wording.ts';
import { inFile } from '../../file-errors.ts';
import { readBytes, type InputFile } from './files.ts';
import { bestSheet, findSheet, openBytes } from './sheets.ts';
import { addFacts, withSideTable } from './side-files.ts';

const PREVIEWED = 8;

/** A file as far as it can be understood for certain, so that the user can correct what then fails to read. */
interface OpenedMatrix extends SheetChoice {
  format: string;
  layout: Layout;
  read(): WrittenMatrix;
}

function openSheet({ rows }: Sheet, format: string, choices: Partial<MatrixChoices>): OpenedMatrix {
  const layout = layOutMatrix(rows, choices);
  return { sheets: [], format, layout, read: () => readMatrixSheet(rows, layout, choices.decimal) };
}

function openWritten(matrix: WrittenMatrix, format: string, choices: MatrixChoices): OpenedMatrix {
  const { labels, values } = matrix;
  const rows = labels.map((title, row) => ({
    title,
    sample: sampleOf(
      Array.from(
        values.subarray(row * labels.length, row * labels.length + Math.min(labels.length, PREVIEWED)),
        (value) => (Number.isNaN(value) ? '' : String(value)),
      ),
    ),
  }));
  const layout = layoutOfLists({ rows, columns: [] }, choices);
  return {
    sheets: [],
    format,
    layout,
    read: () => withoutLanguages(matrix, (row) => layout.rows[row].role === 'omit'),
  };
}

async function openMatrix(file: InputFile, choices: MatrixChoices): Promise<OpenedMatrix> {
  const bytes = await readBytes(file);
  const plain = readPlainMatrix(bytes, choices);
  if (plain) return { sheets: [], format: 'a table', layout: plain.layout, read: () => plain.matrix };
  const opened = await openBytes(bytes, choices.encoding);
  if ('zip' in opened) throw new InputError('It is a zip file, not a matrix. Unpack it first.');
  if ('sheets' in opened) {
    const { sheets } = opened;
    const countValues = (sheet: Sheet): number =>
      openSheet(sheet, '', { decimal: 'point' }).read().values.length;
    const sheet =
      choices.sheet === undefined ? bestSheet(sheets, countValues) : findSheet(sheets, choices.sheet);
    return {
      ...openSheet(sheet, `the sheet ${quote(sheet.name)}`, choices),
      sheets: sheets.map(({ name }) => name),
      sheet: sheet.name,
    };
  }
  const { text } = opened;
  if (isNexus(text)) return openWritten(readNexusDistances(text), 'NEXUS', choices);
  if (isMega(text)) return openWritten(readMega(text), "MEGA's format", choices);
  const gabmap = readGabmap(text);
  if (gabmap) return openWritten(gabmap, "Gabmap's format", choices);
  if (isPhylip(text)) return openWritten(readPhylip(text), 'PHYLIP', choices);
  const isSpaced = !guessDelimiter(text.replace(/^.*[\r\n]\s*(?=\S)/, '')) && guessDelimiter(text) !== ' ';
  return openSheet({ name: '', rows: isSpaced ? readSpaced(text) : readDelimited(text) }, 'a table', choices);
}

function readWritten({ layout, read }: OpenedMatrix): WrittenMatrix {
  checkRoles(layout);
  return read();
}

function interpret(
  opened: OpenedMatrix,
  matrix: WrittenMatrix,
  choices: MatrixChoices,
): { measurement: Measurement; reading: string[] } {
  const { measurement, remarks } = interpretMatrix(matrix, choices);
  const reading = [
    `Read ${opened.format} as ${choices.kind} between ${plural(matrix.labels.length, 'language')}.`,
    ...remarks,
    ...describeLayout(opened.layout),
    ...describeSheets(opened.sheets.filter((name) => name !== opened.sheet)),
  ];
  return { measurement, reading };
}

type Listed = { label: string; facts?: LanguageFacts }[];

/** The languages with what a side table, if there is one, says of them. Those that it lacks are named in `reading`. */
async function listLanguages(
  labels: string[],
  reading: string[],
  { languagesEncoding }: MatrixChoices,
  side?: InputFile,
): Promise<Listed> {
  const languages: Listed = labels.map((label) => ({ label }));
  if (!side) return languages;
  await withSideTable('languages', side, languagesEncoding, (rows) =>
    addFacts({ languages, remarks: reading }, readLanguageList(rows), 'matrix'),
  );
  const placed = languages.filter(({ facts }) => facts && placeOf(facts)).length;
  reading.push(`The list of languages gives places for ${plural(placed, 'language')}.`);
  return languages;
}

export async function readMatrix(
  file: InputFile,
  choices: MatrixChoices,
  side?: InputFile,
): Promise<ReturnType<typeof interpret> & { languages: Listed }> {
  const { labels, ...read } = await inFile(file.name, async () => {
    const opened = await openMatrix(file, choices);
    const matrix = readWritten(opened);
    return { labels: matrix.labels, ...interpret(opened, matrix, choices) };
  });
  return { ...read, languages: await listLanguages(labels, read.reading, choices, side) };
}

/** A list of pairs may have millions of rows. */
function abridge(layout: Layout): Layout {
  const rows = layout.rows.filter(({ role }, k) => k < 2 * LIMITS.languages || role !== 'values');
  return { ...layout, rows, unlisted: layout.rows.length - rows.length };
}

/** Bad input is a question here, beside all that was understood before it. */
export async function previewMatrix(
  file: InputFile,
  choices: MatrixChoices,
  side?: InputFile,
): Promise<MatrixPreview> {
  const preview: MatrixPreview = { sheets: [], reading: [], question: null };
  try {
    const opened = await inFile(file.name, () => openMatrix(file, choices));
    Object.assign(preview, { sheets: opened.sheets, sheet: opened.sheet, layout: abridge(opened.layout) });
    const matrix = readWritten(opened);
    const shown = range(Math.min(PREVIEWED, matrix.labels.length));
    const valueAt = (i: number, j: number): number => matrix.values[i * matrix.labels.length + j];
    preview.corner = {
      labels: shown.map((row) => matrix.labels[row]),
      values: shown.map((i) => shown.map((j) => (Number.isNaN(valueAt(i, j)) ? null : valueAt(i, j)))),
    };
    preview.reading = interpret(opened, matrix, choices).reading;
    await listLanguages(matrix.labels, preview.reading, choices, side);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    preview.question = error.message;
  }
  return preview;
}
