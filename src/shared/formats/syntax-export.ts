import { compileImplications } from '../sources/syntax/implications.ts';
import {
  isDefined,
  isFuzzy,
  symbolOf,
  UNDEFINED,
  type SyntaxTable,
  type Value,
} from '../sources/syntax/table.ts';
import type { Row } from './cells.ts';

export const TABLE_FORMATS = { csv: 'CSV', xlsx: 'Excel (xlsx)', nex: 'NEXUS', phy: 'PHYLIP' } as const;
export type TableFormat = keyof typeof TABLE_FORMATS;

export type Cells = (string | number)[][];

/** Whose a table is. `original` is the fingerprint of the table as they left it, by which an edit is noticed. */
export interface Provenance {
  credit: string;
  original: string;
}

/** The headings of the sheets that hold all that the values don't. */
export const EXTRA_SHEETS = {
  About: ['Fact', 'Value'],
  Languages: ['Label', 'Language', 'ISO 639-3', 'Glottocode', 'Family', 'Latitude', 'Longitude', 'Left out'],
  Parameters: ['Label', 'Feature', 'Left out', 'Faulty implication', 'Former implication'],
  Notes: ['Language', 'Parameter', 'Source', 'Comment'],
  Conflicts: ['Language', 'Parameter', 'Table', 'Value'],
};
export type ExtraSheet = keyof typeof EXTRA_SHEETS;
export const ABOUT = { credit: 'Credit', original: 'Fingerprint as credited' };

const VALUE_HEADINGS = ['Label', 'Parameter', 'Implicational Condition(s)'];

/** Under these headings nothing needs guessing, whatever the languages are called. */
export const isValueSheet = (rows: Row[]): boolean =>
  VALUE_HEADINGS.every((heading, k) => rows[0].cells[k] === heading);

/** A parameter to a row, as PCM-Hub has it, in symbols that read back the same. A faulty implication would stop that. */
export function valueSheet({ languages, parameters }: SyntaxTable): Cells {
  const { problems } = compileImplications(parameters);
  const has = (test: (value: Value) => boolean): boolean => languages.some(({ values }) => values.some(test));
  const [fuzzy, signed] = [has(isFuzzy), has(isDefined)];
  // With no 0 beside it, ? would be read as undefined; with no + or - beside it, 0 would be read as minus.
  const unknown = fuzzy || has((value) => value === UNDEFINED) ? '?' : 'NA';
  const cell = (value: Value): string | number =>
    value === null ? unknown : fuzzy || !signed ? value : symbolOf(value);
  return [
    [...VALUE_HEADINGS, ...languages.map(({ label }) => label)],
    ...parameters.map(({ label, name, condition }, column) => [
      label,
      name,
      problems.has(column) ? '' : condition,
      ...languages.map(({ values }) => cell(values[column])),
    ]),
  ];
}

/** Each under its headings, and only if it has something to say. */
export function extraSheets(
  { languages, parameters }: SyntaxTable,
  provenance?: Provenance,
): [ExtraSheet, Cells][] {
  const { problems } = compileImplications(parameters);
  const noted = languages.flatMap(({ label, notes = [] }) =>
    notes.flatMap((note, column) => (note ? { ...note, cell: [label, parameters[column].label] } : [])),
  );
  const rows: Record<ExtraSheet, (string | number | null | undefined)[][]> = {
    About: provenance
      ? [
          [ABOUT.credit, provenance.credit],
          [ABOUT.original, provenance.original],
        ]
      : [],
    Languages: languages
      .filter(({ facts, excluded }) => facts || excluded)
      .map(({ label, facts, excluded }) => [
        label,
        facts?.name,
        facts?.iso,
        facts?.glottocode,
        facts?.family,
        facts?.latitude,
        facts?.longitude,
        excluded ? 'yes' : '',
      ]),
    Parameters: parameters
      .map(({ label, feature, excluded, condition, formerCondition }, column) => [
        label,
        feature,
        excluded ? 'yes' : '',
        problems.has(column) ? condition : '',
        formerCondition,
      ])
      .filter((cells) => cells.slice(1).some(Boolean)),
    Notes: noted
      .filter(({ source, comment }) => source || comment)
      .map(({ cell, source, comment }) => [...cell, source, comment]),
    Conflicts: noted.flatMap(({ cell, conflict = [] }) =>
      conflict.map(({ table, value }) => [...cell, table, symbolOf(value)]),
    ),
  };
  return (Object.keys(rows) as ExtraSheet[])
    .filter((name) => rows[name].length > 0)
    .map((name) => [
      name,
      [EXTRA_SHEETS[name], ...rows[name].map((cells) => cells.map((cell) => cell ?? ''))],
    ]);
}

/** CSV has one sheet, so the others follow the values as comment lines, each of which begins with its sheet's name. */
export const commentLines = (sheets: [ExtraSheet, Cells][]): Cells =>
  sheets.flatMap(([name, rows]) => rows.map((cells) => [`# ${name}`, ...cells]));

/** What of this table a file would lack. CSV and xlsx lack nothing. */
export function describeLosses(
  { languages, parameters }: SyntaxTable,
  format: TableFormat,
): string | undefined {
  if (format === 'phy')
    return 'The PHYLIP file has only the values of the subset, for other programs. CSV and xlsx keep everything.';
  const notes = languages.flatMap((row) => row.notes ?? []);
  const lost = Object.entries({
    "the parameters' names": parameters.some(({ name }) => name),
    'the implications': parameters.some(({ condition, formerCondition }) => condition || formerCondition),
    'which parameters are the states of one feature': parameters.some(({ feature }) => feature),
    "the languages' names, codes and places": languages.some(({ facts }) => facts),
    'the sources and comments': notes.some((note) => note?.source || note?.comment),
    'the conflicts': notes.some((note) => note?.conflict),
  }).flatMap(([what, isThere]) => (isThere ? what : []));
  if (format !== 'nex' || lost.length === 0) return undefined;
  return `The NEXUS file lacks ${lost.join('; ')}. CSV and xlsx keep everything.`;
}
