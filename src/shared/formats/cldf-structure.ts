import { InputError } from '../errors.ts';
import type { RawTable } from '../sources/syntax/raw-table.ts';
import { isSymbol, normaliseSymbol } from '../sources/syntax/symbols.ts';
import { plural } from '../wording.ts';
import type { Row } from './cells.ts';
import { openCldf, readCldfLanguages, type CldfDataset, type CldfFiles } from './cldf.ts';
import { listAll } from './layout.ts';
import { CLDF_SYMBOLS, widen, withoutPrefix } from './long-table.ts';

async function namesById(
  dataset: CldfDataset,
  component: string,
  file: string,
): Promise<Map<string, string>> {
  const table = await dataset.table(component, file);
  if (!table) return new Map();
  const [id, name] = [table.field('id', 'ID'), table.field('name', 'Name')];
  return new Map(table.rows.map((row) => [id(row), name(row)]));
}

export async function readStructureDataset(files: CldfFiles): Promise<RawTable> {
  const dataset = await openCldf(files, 'StructureDataset', 'values.csv');
  const table = await dataset.table('ValueTable', 'values.csv');
  if (!table?.rows.length)
    throw new InputError('The dataset has no values. Only a StructureDataset can be read as a table.');
  const language = table.field('languageReference', 'Language_ID');
  const parameter = table.field('parameterReference', 'Parameter_ID', 'Feature_ID');
  const [value, code] = [table.field('value', 'Value'), table.field('codeReference', 'Code_ID')];
  const needed = { Language_ID: language, Parameter_ID: parameter, Value: code.found ? code : value };
  for (const [name, { found }] of Object.entries(needed))
    if (!found) throw new InputError(`${table.file} has no column ${name}.`);

  const languages = await readCldfLanguages(dataset);
  const parameters = await namesById(dataset, 'ParameterTable', 'parameters.csv');
  const codes = await namesById(dataset, 'CodeTable', 'codes.csv');
  /** A code that is called "absent" or "0" is that, whatever its id. */
  function valueOf(id: string, row: Row): string {
    const [name, ending] = [codes.get(id), withoutPrefix(id, parameter(row))];
    return name && (isSymbol(name) || !/^[01?]$/.test(ending)) ? name : ending;
  }
  const wide = widen(
    {
      rows: table.rows,
      placeOf: ({ line }) => `${table.file}, line ${line}`,
      language,
      parameter,
      values: (row) =>
        value.isBlank(row) && !code.isBlank(row)
          ? code.all(row).map((id) => valueOf(id, row))
          : value.all(row),
      source: table.field('source', 'Source'),
      comment: table.field('comment', 'Comment'),
    },
    { language: languages.keys(), parameter: parameters.keys() },
  );

  const rowOfCode = new Map(table.rows.map((row) => [code(row), row]));
  const stateNames = new Map(
    Array.from(rowOfCode, ([id, row]) => [`${parameter(row)}=${normaliseSymbol(value(row))}`, codes.get(id)]),
  );
  function unused(what: string, ids: Iterable<string>, used: { label: string }[]): string[] {
    const labels = new Set(used.map(({ label }) => label));
    const others = [...ids].filter((id) => !labels.has(id));
    return listAll(`Left out ${plural(others.length, what)} with no values`, others);
  }
  return {
    ...wide,
    declared: CLDF_SYMBOLS,
    hasStates: true,
    format: 'CLDF',
    title: dataset.title,
    credit: dataset.credit,
    languages: wide.languages.map((row) => ({ ...row, facts: languages.get(row.label)?.() })),
    parameters: wide.parameters.map((column) => ({ ...column, name: parameters.get(column.label) ?? '' })),
    stateName: (label, symbol) => stateNames.get(`${label}=${symbol}`),
    remarks: [
      ...unused('language', languages.keys(), wide.languages),
      ...unused('parameter', parameters.keys(), wide.parameters),
      ...dataset.remarks(),
    ],
  };
}
