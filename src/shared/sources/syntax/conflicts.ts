import { nameOf, symbolOf, type CellNote, type SyntaxTable, type Value } from './table.ts';

export type Claim = NonNullable<CellNote['conflict']>[number];

/** A cell on which merged tables disagreed. */
export interface Conflict {
  row: number;
  column: number;
  place: string;
  claims: Claim[];
}

export const describeClaims = (claims: Claim[]): string =>
  claims.map(({ value, table }) => `${symbolOf(value)} in ${table}`).join(', ');

export const findConflicts = ({ languages, parameters }: SyntaxTable): Conflict[] =>
  languages.flatMap((language, row) =>
    (language.notes ?? []).flatMap((note, column) =>
      note?.conflict
        ? { row, column, place: `${nameOf(language)}, ${parameters[column].label}`, claims: note.conflict }
        : [],
    ),
  );

/** The comment keeps what the tables said. */
export const withoutConflict = (note: CellNote | null): CellNote | null =>
  note?.conflict
    ? { source: note.source, comment: `${note.comment} Merged from ${describeClaims(note.conflict)}.`.trim() }
    : note;

export function settleConflicts(
  table: SyntaxTable,
  choices: { row: number; column: number; value: Value }[],
): SyntaxTable {
  const languages = [...table.languages];
  for (const { row, column, value } of choices) {
    const { values, notes } = languages[row];
    languages[row] = {
      ...languages[row],
      values: values.with(column, value),
      notes: notes!.with(column, withoutConflict(notes![column])),
    };
  }
  return { ...table, languages };
}
