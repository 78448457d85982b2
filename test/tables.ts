import * as fc from 'fast-check';
import { readTable } from '../src/main/compute/reading/tables.ts';
import { readValues } from '../src/shared/sources/syntax/edits.ts';
import { symbolOf } from '../src/shared/sources/syntax/table.ts';
import { workspace } from './cli.ts';

export const spell = ({ languages }) =>
  languages.map(({ label, values }) => `${label} ${values.map(symbolOf).join('')}`).join('; ');

const at = (path) => path && { path, name: path };

export const tableAt = async (path, { languages, parameters, ...choices } = {}) =>
  (await readTable({ files: [at(path)], languages: at(languages), parameters: at(parameters), choices }))
    .table;

export function readStaged(content, choices = {}) {
  const { write, path } = workspace();
  return readTable({ files: [at(path(write('table', content)))], choices });
}

/** `{ a: '+-0' }`, with each parameter's label and condition. */
export function toyTable(rows, conditions = {}) {
  const languages = Object.entries(rows).map(([label, symbols]) => ({
    label,
    values: readValues([[...symbols]])[0],
  }));
  const parameters = languages[0].values
    .map((_, k) => 'ABCDEFGH'[k])
    .map((label) => ({ label, name: '', condition: conditions[label] ?? '' }));
  return { languages, parameters };
}

export const arbitraryTable = (value, mostParameters = 8) =>
  fc.integer({ min: 2, max: mostParameters }).chain((width) =>
    fc
      .array(fc.array(value, { minLength: width, maxLength: width }), { minLength: 2, maxLength: 7 })
      .map((rows) => ({
        languages: rows.map((values, row) => ({ label: `Tongue ${'abcdefg'[row]}`, values })),
        parameters: rows[0].map((_, k) => ({ label: `Q${k}`, name: '', condition: '' })),
      })),
  );
