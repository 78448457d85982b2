// Leaving out languages and parameters of a format that has no spreadsheet's rows and columns.
import { layoutOfLists, sampleOf, type GridChoices, type Layout, type Part } from '../../formats/layout.ts';
import type { RawTable } from './raw-table.ts';

export const layOutTable = ({ languages, parameters, symbols }: RawTable, choices: GridChoices): Layout =>
  layoutOfLists(
    {
      rows: languages.map(({ label, facts }, row) => ({
        title: label,
        sample: facts?.name ?? sampleOf(symbols[row].slice(0, 40)),
      })),
      columns: parameters.map(({ label, name }, column) => ({
        title: label,
        sample: name || sampleOf(symbols.slice(0, 40).map((row) => row[column])),
      })),
    },
    choices,
  );

export function withoutOmitted(raw: RawTable, layout: Layout): RawTable {
  const kept = (parts: Part[]): number[] => parts.flatMap(({ role }, k) => (role === 'omit' ? [] : k));
  const [rows, columns] = [kept(layout.rows), kept(layout.columns)];
  if (rows.length === raw.languages.length && columns.length === raw.parameters.length) return raw;
  const several = new Map<number, string[]>();
  for (const [i, row] of rows.entries()) {
    for (const [j, column] of columns.entries()) {
      const values = raw.several?.get(row * raw.parameters.length + column);
      if (values) several.set(i * columns.length + j, values);
    }
  }
  return {
    ...raw,
    languages: rows.map((row) => {
      const { notes, ...language } = raw.languages[row];
      return { ...language, notes: notes && columns.map((column) => notes[column]) };
    }),
    parameters: columns.map((column) => raw.parameters[column]),
    symbols: rows.map((row) => columns.map((column) => raw.symbols[row][column])),
    several,
    lineOf: (row, column) => raw.lineOf(rows[row], columns[column]),
  };
}
