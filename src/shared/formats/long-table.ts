import { InputError } from '../errors.ts';
import type { RawTable } from '../sources/syntax/raw-table.ts';
import { isSymbol } from '../sources/syntax/symbols.ts';
import { checkTableSize, type CellNote } from '../sources/syntax/table.ts';
import { quote } from '../wording.ts';
import { readLabel, type Row } from './cells.ts';
import { headingOf, isBookkeeping, plainHeading, readLanguageFacts } from './headings.ts';
import type { LongSheet } from './long-layout.ts';
import { unifySpellings } from './spellings.ts';

type Field = (row: Row) => string;

/** A table with one value to a row, and what each of its columns gives. */
export interface LongTable {
  rows: Row[];
  placeOf(row: Row): string;
  language: Field;
  parameter: Field;
  values(row: Row): string[];
  source: Field;
  comment: Field;
}

/** Its values by language and parameter. Those that have values come in the order given, and then in their own. */
export function widen(
  { rows, placeOf, ...fields }: LongTable,
  order: Record<'language' | 'parameter', Iterable<string>> = { language: [], parameter: [] },
): Omit<RawTable, 'format' | 'remarks'> {
  const [rowOf, columnOf] = (['language', 'parameter'] as const).map((what) => {
    const used = new Set(rows.map(fields[what]));
    if (used.has(''))
      throw new InputError(`${placeOf(rows.find((row) => !fields[what](row))!)} names no ${what}.`);
    return new Map(
      [...new Set([...[...order[what]].filter((id) => used.has(id)), ...used])].map((id, k) => [id, k]),
    );
  });
  checkTableSize(rowOf.size, columnOf.size);
  const grid = <Cell>(empty: Cell): Cell[][] =>
    Array.from(rowOf.keys(), () => new Array<Cell>(columnOf.size).fill(empty));
  const [symbols, notes, places] = [grid(''), grid<CellNote | null>(null), grid<Row | null>(null)];
  const several = new Map<number, string[]>();
  const join = (earlier = '', later: string): string =>
    earlier && later && earlier !== later ? `${earlier}; ${later}` : earlier || later;

  for (const row of rows) {
    const i = rowOf.get(fields.language(row))!;
    const j = columnOf.get(fields.parameter(row))!;
    places[i][j] ??= row;
    for (const value of fields.values(row)) {
      symbols[i][j] ||= value;
      if (value === symbols[i][j]) continue;
      const at = i * columnOf.size + j;
      if (!several.has(at)) several.set(at, [symbols[i][j]]);
      several.get(at)!.push(value);
    }
    const [source, comment, note] = [fields.source(row), fields.comment(row), notes[i][j]];
    if (source || comment)
      notes[i][j] = { source: join(note?.source, source), comment: join(note?.comment, comment) };
  }
  return {
    languages: Array.from(rowOf, ([label, i]) => ({ label, notes: notes[i] })),
    parameters: Array.from(columnOf.keys(), (label) => ({ label, name: '', condition: '' })),
    symbols,
    several,
    lineOf: (i, j) => placeOf(places[i][j] ?? places[i].find(Boolean)!),
  };
}

export function readLongSheet({ rows: sheet, header, at, remarks }: LongSheet, format: string): RawTable {
  const field =
    (column: number): Field =>
    ({ cells }) =>
      readLabel(cells[column] ?? '');
  const isEntry = ({ line, cells }: Row): boolean =>
    line > header.line &&
    cells.filter(Boolean).length > 1 &&
    (cells[at.value] !== header.cells[at.value] || isSymbol(cells[at.value])) &&
    (Boolean(cells[at.language] && cells[at.parameter]) ||
      !isBookkeeping({ title: cells.find(Boolean)!, notation: '' }));
  const rows = sheet.filter(isEntry);
  if (rows.length === 0) throw new InputError('It has headings, and no values under them.');
  const [languages, parameters] = [
    [at.language, at.parameter],
    [at.parameter, at.language],
  ].map(([own, other]) => unifySpellings(rows.map(field(own)), (k) => rows[k].cells[other]));
  const language: Field = (row) => languages.spelled(field(at.language)(row));
  const parameter: Field = (row) => parameters.spelled(field(at.parameter)(row));
  const value = field(at.value);
  const isCode = plainHeading(header.cells[at.value]) === 'codeid';
  const table = widen({
    rows,
    placeOf: ({ line }) => `Line ${line}`,
    language,
    parameter,
    values: (row) => [isCode ? withoutPrefix(value(row), parameter(row)) : value(row)].filter(Boolean),
    source: field(at.source),
    comment: field(at.comment),
  });

  const headings = header.cells.map(headingOf);
  const facts = (['glottocode', 'iso', 'family', 'latitude', 'longitude'] as const)
    .map((heading) => headings.indexOf(heading))
    .filter((column) => column >= 0);
  const rowOf = new Map(facts.length ? rows.map((row) => [language(row), row]) : []);
  const used = [...Object.values(at), ...facts];
  const unread = header.cells.filter((cell, column) => cell && !used.includes(column));
  return {
    ...table,
    format: `${format} of one value a row`,
    languages: table.languages.map((entry) => {
      const row = rowOf.get(entry.label);
      return row
        ? {
            ...entry,
            facts: readLanguageFacts(
              entry.label,
              (heading) => row.cells[headings.indexOf(heading)],
              `Line ${row.line}`,
            ),
          }
        : entry;
    }),
    // So headed, it is CLDF's table of values.
    ...(plainHeading(header.cells[at.language]) === 'languageid' && { declared: CLDF_SYMBOLS }),
    remarks: [
      ...remarks,
      ...languages.remarks,
      ...parameters.remarks,
      ...sheet
        .filter((row) => row !== header && !isEntry(row))
        .map(
          ({ line, cells }) =>
            `Left out line ${line}, ${quote(cells.find(Boolean)!)}: it is no value of a language.`,
        ),
      ...(unread.length ? [`Left out the other columns: ${unread.map(quote).join(', ')}.`] : []),
    ],
  };
}

export const CLDF_SYMBOLS = new Map([['?', 'unknown' as const]]);

/** A code's id is usually its parameter's and then its value, as in GB020-1. */
export const withoutPrefix = (code: string, parameter: string): string =>
  code.startsWith(parameter) && /^[-_.:]./.test(code.slice(parameter.length))
    ? code.slice(parameter.length + 1)
    : code;
