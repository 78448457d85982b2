import { hash } from 'node:crypto';
import { basename } from 'node:path';
import { DOWNLOADS } from '../../../shared/downloads.ts';
import { InputError } from '../../../shared/errors.ts';
import type { Row } from '../../../shared/formats/cells.ts';
import { describeLayout } from '../../../shared/formats/layout.ts';
import { readLanguageList, readParameterList } from '../../../shared/formats/side-tables.ts';
import { countFamilies } from '../../../shared/sources/syntax/coverage.ts';
import type { TablePreview } from '../../../shared/sources/syntax/preview.ts';
import type { RawTable, ReadingChoices } from '../../../shared/sources/syntax/raw-table.ts';
import { describeReading, interpretTable } from '../../../shared/sources/syntax/reading.ts';
import type { SyntaxTable } from '../../../shared/sources/syntax/table.ts';
import { plural } from '../../../shared/wording.ts';
import { suggestLanguages } from '../../datasets/suggest-language.ts';
import { blame, inFile } from '../../file-errors.ts';
import { fingerprintOf } from '../fingerprint.ts';
import { readBytes, type InputFile } from './files.ts';
import { openTable, type OpenedTable } from './raw-tables.ts';
import { addFacts, withSideTable } from './side-files.ts';

export interface TableFiles {
  files: InputFile[];
  /** Side tables. */
  languages?: InputFile;
  parameters?: InputFile;
  choices: ReadingChoices;
}

/** A table that has been read and checked, and is not yet in the library. */
export interface StagedTable {
  name: string;
  credit: string | null;
  /** Whether it is no longer as those who are credited left it. */
  edited?: boolean;
  /** How it was read. */
  reading: string[];
  table: SyntaxTable;
}

const PREVIEWED = { languages: 8, parameters: 24 };
const [CEOLIN_TABLE, CEOLIN_LANGUAGES] = DOWNLOADS.ceolin2020.files.map(({ sha256 }) => sha256);

function addLanguageList(raw: RawTable, rows: Row[], bytes: Uint8Array): void {
  const list = readLanguageList(rows);
  if (hash('sha256', bytes) === CEOLIN_LANGUAGES) {
    list.facts.get('malagasy')!.latitude! *= -1;
    raw.remarks.push("Gave Malagasy's latitude the minus sign that the published list lacks.");
  }
  addFacts(raw, list, 'table');
}

/** By label, or in order where the table has no labels of its own. */
function addParameterList(raw: RawTable, rows: Row[]): void {
  const listed = readParameterList(rows);
  const byLabel = new Map(listed.map((parameter) => [parameter.label, parameter]));
  if (raw.parameters.some(({ label }) => byLabel.has(label))) {
    raw.parameters = raw.parameters.map((parameter) => byLabel.get(parameter.label) ?? parameter);
  } else if (
    listed.length === raw.parameters.length &&
    raw.parameters.every(({ label }, k) => label === `P${k + 1}`)
  ) {
    raw.parameters = listed;
  } else {
    throw new InputError(
      `Its ${plural(listed.length, 'label')} match none of the table's ${plural(raw.parameters.length, 'parameter')}.`,
    );
  }
}

const SIDE_TABLES = { languages: addLanguageList, parameters: addParameterList };

const nameOfSource = ({ files }: TableFiles): string => (files.length > 1 ? 'CLDF dataset' : files[0].name);

async function readWithSideTables(source: TableFiles, opened: OpenedTable): Promise<RawTable> {
  const raw = await inFile(nameOfSource(source), opened.read);
  for (const side of ['languages', 'parameters'] as const) {
    const file = source[side];
    if (file)
      await withSideTable(side, file, source.choices[`${side}Encoding`], (rows, bytes) =>
        SIDE_TABLES[side](raw, rows, bytes),
      );
  }
  return raw;
}

/** Bad input is a question here, beside all that was understood before it. */
export async function previewTable(source: TableFiles): Promise<TablePreview> {
  const preview: TablePreview = { sheets: [], families: [], question: null };
  const name = nameOfSource(source);
  try {
    const opened = await inFile(name, () => openTable(source.files, source.choices));
    Object.assign(preview, { sheets: opened.sheets, sheet: opened.sheet, layout: opened.layout });
    const raw = await readWithSideTables(source, opened);
    const languages = raw.languages.slice(0, PREVIEWED.languages);
    preview.families = countFamilies(raw);
    preview.corner = {
      languages: languages.map(({ label, facts }) => facts?.name ?? label),
      parameters: raw.parameters.slice(0, PREVIEWED.parameters).map(({ label }) => label),
      symbols: languages.map((_, row) => raw.symbols[row].slice(0, PREVIEWED.parameters)),
    };
    const outcome = interpretTable(raw, source.choices);
    preview.reading = outcome.reading;
    if ('question' in outcome) throw outcome.question;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    preview.question = error.message;
  }
  return preview;
}

export async function readTable(source: TableFiles): Promise<StagedTable> {
  const name = nameOfSource(source);
  const opened = await inFile(name, () => openTable(source.files, source.choices));
  const raw = await readWithSideTables(source, opened);
  const { reading, ...outcome } = await inFile(name, () => interpretTable(raw, source.choices));
  if ('question' in outcome) throw blame(name, outcome.question);
  const { extras } = raw;
  const { table, remarks } = await inFile(
    name,
    () => extras?.addTo(outcome.table) ?? { ...outcome, remarks: [] },
  );
  const suggested = suggestLanguages(table.languages.map(({ label }) => label));
  table.languages.forEach((language, row) => (language.facts ??= suggested[row]));
  const isCeolin =
    raw.orientation === 'columns' && hash('sha256', await readBytes(source.files[0])) === CEOLIN_TABLE;
  const { title, credit } = isCeolin ? DOWNLOADS.ceolin2020 : raw;
  return {
    name: title ?? basename(name),
    credit: credit ?? extras?.credit ?? null,
    edited: extras?.original !== undefined && extras.original !== fingerprintOf(table),
    reading: [...describeReading(reading), ...describeLayout(opened.layout!), ...remarks],
    table,
  };
}
