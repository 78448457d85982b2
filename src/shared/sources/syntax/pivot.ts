import { z } from 'zod';
import { InputError } from '../../errors.ts';
import { quote } from '../../wording.ts';
import { readValues } from './edits.ts';
import { findLanguage, UNDEFINED, type SyntaxTable } from './table.ts';

export const pivotSchema = z.union([
  z.enum(['undefined', 'minus']),
  z.object({ language: z.string() }),
  z.object({ values: z.array(z.number().min(0).max(1)) }),
]);

/** The string that the Steinhaus transform measures from. The paper's is all undefined. */
export type Pivot = z.infer<typeof pivotSchema>;

export const wrongPivot = (sentence: string): InputError =>
  new InputError(sentence, { fields: { pivot: sentence } });

/** Null for the paper's pivot. Where a pivot language's value is unknown, the pivot is undefined. */
export function pivotValues(pivot: Pivot, table: SyntaxTable): number[] | null {
  const { parameters } = table;
  if (pivot === 'undefined') return null;
  if (pivot === 'minus') return parameters.map(() => 0);
  if ('values' in pivot) {
    if (pivot.values.length === parameters.length) return pivot.values;
    throw wrongPivot(
      `The pivot has ${pivot.values.length} values, but there are ${parameters.length} parameters.`,
    );
  }
  const row = findLanguage(table, pivot.language);
  if (!row) throw wrongPivot(`The pivot ${quote(pivot.language)} is not among the languages.`);
  return row.values.map((value) => value ?? UNDEFINED);
}

/** A pivot as it is typed: its name, a language, or its values, in one run of + - 0 or with commas or spaces between. */
export function readPivot(text: string): Pivot {
  if (text === 'undefined' || text === 'minus') return text;
  if (/\p{L}/u.test(text)) return { language: text };
  const cells = /^[+\-−01?½]+$/.test(text) ? [...text] : text.trim().split(/[\s,;]+/);
  return { values: readValues([cells])[0].map((value) => value ?? UNDEFINED) };
}

export const describePivot = (pivot: Pivot): string =>
  typeof pivot === 'string' ? `all ${pivot}` : 'language' in pivot ? pivot.language : 'given by hand';
