import { hash } from 'node:crypto';
import { basename } from 'node:path';
import type { TablePreview } from '../../../shared/api/tables.ts';
import { DOWNLOADS } from '../../../shared/downloads.ts';
import { InputError } from '../../../shared/errors.ts';
import { readLanguageList, readParameterList } from '../../../shared/formats/side-tables.ts';
import type { RawTable, ReadingChoices } from '../../../shared/sources/syntax/raw-table.ts';
import {
  describeReading,
  interpretTable,
  type Interpretation,
} from '../../../shared/sources/syntax/reading.ts';
import type { SyntaxTable } from '../../../shared/sources/syntax/table.ts';
import { listSome, nameKey, plural } from '../../../shared/wording.ts';
import { suggestLanguages } from '../../datasets/suggest-language.ts';
import { inFile } from '../../file-errors.ts';
import { readBytes, type InputFile } from './files.ts';
import { readRawTable } from './raw-tables.ts';
import { readRows } from './sheets.ts';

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
  /** How it was read. */
  reading: string[];
  table: SyntaxTable;
}

const PREVIEWED = { languages: 8, parameters: 24 };
const [CEOLIN_TABLE, CEOLIN_LANGUAGES] = DOWNLOADS.ceolin2020.files.map(({ sha256 }) => sha256);

async function addLanguageList(raw: RawTable, file: InputFile): Promise<void> {
  const bytes = await readBytes(file);
  const facts = readLanguageList(await readRows(bytes));
  if (hash('sha256', bytes) === CEOLIN_LANGUAGES) {
    facts.get('malagasy')!.latitude! *= -1;
    raw.remarks.push("Gave Malagasy's latitude the minus sign that the published list lacks.");
  }
  const missing = raw.languages.filter(({ label }) => !facts.has(nameKey(label))).map(({ label }) => label);
  if (missing.length === raw.languages.length)
    throw new InputError(`It lists none of the table's languages (${listSome(missing, 3)}).`);
  if (missing.length) raw.remarks.push(`Not in the list of languages: ${listSome(missing)}.`);
  for (const language of raw.languages) language.facts = facts.get(nameKey(language.label)) ?? language.facts;
}

/** By label, or in order where the table has no labels of its own. */
async function addParameterList(raw: RawTable, file: InputFile): Promise<void> {
  const listed = readParameterList(await readRows(await readBytes(file)));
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

const nameOfSource = ({ files }: TableFiles): string => (files.length > 1 ? 'CLDF dataset' : files[0].name);

async function interpret(
  source: TableFiles,
): Promise<{ raw: RawTable & { sheets?: string[] } } & Interpretation> {
  const { files, languages, parameters, choices } = source;
  const raw = await inFile(nameOfSource(source), () => readRawTable(files, choices));
  if (languages) await inFile(languages.name, () => addLanguageList(raw, languages));
  if (parameters) await inFile(parameters.name, () => addParameterList(raw, parameters));
  return { raw, ...(await inFile(nameOfSource(source), () => interpretTable(raw, choices))) };
}

export async function previewTable(source: TableFiles): Promise<TablePreview> {
  const { raw, reading, ...outcome } = await interpret(source);
  const corner = raw.languages.slice(0, PREVIEWED.languages);
  return {
    reading,
    sheets: raw.sheets ?? [],
    question: 'question' in outcome ? outcome.question : null,
    languages: corner.map(({ label, facts }) => facts?.name ?? label),
    parameters: raw.parameters.slice(0, PREVIEWED.parameters).map(({ label }) => label),
    symbols: corner.map((_, row) => raw.symbols[row].slice(0, PREVIEWED.parameters)),
  };
}

export async function readTable(source: TableFiles): Promise<StagedTable> {
  const { raw, reading, ...outcome } = await interpret(source);
  if ('question' in outcome) throw new InputError(`${nameOfSource(source)}: ${outcome.question}`);
  const { table } = outcome;
  const suggested = suggestLanguages(table.languages.map(({ label }) => label));
  table.languages.forEach((language, row) => (language.facts ??= suggested[row]));
  const isCeolin =
    raw.orientation === 'columns' && hash('sha256', await readBytes(source.files[0])) === CEOLIN_TABLE;
  const { title, credit } = isCeolin ? DOWNLOADS.ceolin2020 : raw;
  return {
    name: title ?? basename(nameOfSource(source)),
    credit: credit ?? null,
    reading: describeReading(reading),
    table,
  };
}
