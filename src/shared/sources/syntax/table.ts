import { z } from 'zod';
import { InputError } from '../../errors.ts';
import { languageFactsSchema } from '../../languages.ts';
import { LIMITS } from '../../limits.ts';
import { formatCount, nameKey } from '../../wording.ts';

/** 1 is +, 0 is -, 1/2 is undefined, null is unknown, and anything else between 0 and 1 is fuzzy. */
export type Value = number | null;
export const UNDEFINED = 0.5;

const label = z.string().min(1);
const value = z.number().min(0).max(1);
const noteSchema = z.object({
  source: z.string(),
  comment: z.string(),
  /** What the tables of a merge said, until the user settles it. */
  conflict: z.array(z.object({ table: z.string(), value })).optional(),
});

export const parameterSchema = z.object({
  label,
  name: z.string(),
  /** The parameter is defined exactly when this holds (conditions.ts). */
  condition: z.string(),
  /** A condition that went with a parameter that it tested. Until there is a new one, any cell may be undefined. */
  formerCondition: z.string().optional(),
  /** Kept in the table, but left out of runs. */
  excluded: z.boolean().optional(),
  /** Shared by the yes-or-no columns that are the states of one feature, which then counts as one character. */
  feature: label.optional(),
  /** Its undefined cells were ? in a file that leaves open whether they are unknown (question-mark.ts). */
  unsettled: z.literal(true).optional(),
});

export const languageRowSchema = z.object({
  label,
  facts: languageFactsSchema.optional(),
  excluded: z.boolean().optional(),
  /** By parameter. */
  values: z.array(value.nullable()),
  notes: z.array(noteSchema.nullable()).optional(),
});

export type CellNote = z.infer<typeof noteSchema>;
export type Parameter = z.infer<typeof parameterSchema>;
export type LanguageRow = z.infer<typeof languageRowSchema>;

/** Plain JSON, and never changed in place: an edit makes a new table that shares the rows it left alone. */
export interface SyntaxTable {
  languages: LanguageRow[];
  parameters: Parameter[];
}

export const isFuzzy = (value: Value): boolean => value !== null && !Number.isInteger(2 * value);
export const isDefined = (value: Value): value is number => value !== null && value !== UNDEFINED;

/** As the editor shows it. */
export const symbolOf = (value: Value): string =>
  value === null ? '?' : (['-', '0', '+'][2 * value] ?? String(value));

export const nameOf = ({ label, facts }: LanguageRow): string => facts?.name ?? label;

export function checkTableSize(languages: number, parameters: number): void {
  const counts = { languages, parameters, cells: languages * parameters };
  for (const what of ['languages', 'parameters', 'cells'] as const) {
    if (counts[what] <= LIMITS[what]) continue;
    throw new InputError(
      `The table has ${formatCount(counts[what])} ${what}; the limit is ${formatCount(LIMITS[what])}.`,
    );
  }
}

/** The table with just these columns, in this order; -1 is a column of unknowns. */
export function pickColumns(languages: LanguageRow[], columns: number[]): LanguageRow[] {
  return languages.map((row) => ({
    ...row,
    values: columns.map((column) => row.values[column] ?? null),
    notes: row.notes && columns.map((column) => row.notes![column] ?? null),
  }));
}

/** What a run uses. */
export function chosenSubset({ languages, parameters }: SyntaxTable): SyntaxTable {
  const rows = languages.filter(({ excluded }) => !excluded);
  const columns = parameters.flatMap(({ excluded }, column) => (excluded ? [] : column));
  return {
    languages: columns.length < parameters.length ? pickColumns(rows, columns) : rows,
    parameters: columns.map((column) => parameters[column]),
  };
}

/** By its label, or failing that by its label or name however written. */
export const findLanguage = ({ languages }: SyntaxTable, name: string): LanguageRow | undefined =>
  languages.find(({ label }) => label === name) ??
  languages.find((language) => [language.label, nameOf(language)].map(nameKey).includes(nameKey(name)));
