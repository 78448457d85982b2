import { z } from 'zod';
import { InputError } from '../errors.ts';
import { quote } from '../wording.ts';
import { readValues } from './edits.ts';
import { findLanguage, UNDEFINED, type SyntaxTable, type Value } from './table.ts';

export const pivotSchema = z.union([
  z.enum(['undefined', 'minus']),
  z.object({ language: z.string() }),
  z.object({ values: z.array(z.number().min(0).max(1)) }),
]);

/** The string that the Steinhaus transform measures from. The paper's is all undefined. */
export type Pivot = z.infer<typeof pivotSchema>;

/** Null for the paper's pivot. Where a pivot language's value is unknown, the pivot is undefined. */
export function pivotValues(pivot: Pivot, table: SyntaxTable): number[] | null {
  const { parameters } = table;
  if (pivot === 'undefined') return null;
  if (pivot === 'minus') return parameters.map(() => 0);
  if ('values' in pivot) {
    if (pivot.values.length === parameters.length) return pivot.values;
    throw new InputError(
      `The pivot has ${pivot.values.length} values, but there are ${parameters.length} parameters.`,
    );
  }
  const row = findLanguage(table, pivot.language);
  if (!row) throw new InputError(`The pivot ${quote(pivot.language)} is not among the languages.`);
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

/** The taxicab distances of a table's languages to a pivot, which can be moved. */
export class PivotDistances {
  readonly #width: number;
  readonly #values: Float64Array;
  readonly #unknown: number[][];
  /** |x - z| by language and position; 0 where x is unknown. */
  readonly #gaps: Float64Array;
  readonly #totals: Float64Array;

  constructor(rows: readonly (readonly Value[])[]) {
    this.#width = rows[0].length;
    this.#values = Float64Array.from(rows.flat(), (value) => value ?? -1);
    this.#unknown = rows.map((values) => values.flatMap((value, column) => (value === null ? column : [])));
    this.#gaps = new Float64Array(this.#values.length);
    this.#totals = new Float64Array(rows.length);
  }

  moveTo(pivot: ArrayLike<number>): this {
    const [width, values, gaps] = [this.#width, this.#values, this.#gaps];
    for (let row = 0, at = 0; row < this.#totals.length; row++) {
      let total = 0;
      for (let column = 0; column < width; column++, at++) {
        if (values[at] >= 0) total += gaps[at] = Math.abs(values[at] - pivot[column]);
      }
      this.#totals[row] = total;
    }
    return this;
  }

  /** d(x, z) + d(y, z), over the positions known in both. */
  ofPair(i: number, j: number): number {
    let total = this.#totals[i] + this.#totals[j];
    const [ofI, ofJ] = [this.#unknown[i], this.#unknown[j]];
    if (ofI.length + ofJ.length === 0) return total;
    for (let k = 0; k < ofJ.length; k++) total -= this.#gaps[i * this.#width + ofJ[k]];
    for (let k = 0; k < ofI.length; k++) total -= this.#gaps[j * this.#width + ofI[k]];
    return total;
  }
}
