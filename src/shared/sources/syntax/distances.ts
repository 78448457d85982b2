import { InputError } from '../../errors.ts';
import { distancesAbove, type DistanceMatrix } from '../../analysis/matrices/matrix.ts';
import { listSome, plural, quote } from '../../wording.ts';
import { crispTalliers } from './crisp-tallies.ts';
import { featureMeasurer } from './feature-sums.ts';
import type { SyntaxDistance } from './feature-terms.ts';
import { featureColumns, featureCount } from './features.ts';
import { pivotDistances, type PivotDistances } from './pivot-distances.ts';
import { findLanguage, nameOf, type SyntaxTable, type Value } from './table.ts';
import { fuzzyTallier, hasFuzzyValues, type Tallier, type Tallies } from './tallies.ts';

export { SYNTAX_DISTANCES, type SyntaxDistance } from './feature-terms.ts';
export type PublishedDistance = Exclude<SyntaxDistance, 'rarity'>;

export type Rows = readonly (readonly Value[])[];
export const rowsOf = ({ languages }: SyntaxTable): Rows => languages.map(({ values }) => values);

const knownInBoth = (t: Tallies, j: number): number => t.defined[j] + t.lopsided[j] + t.bothUndefined[j];
export const taxicabSum = (t: Tallies, j: number): number => t.opposed[j] + t.lean[j];

/** Franzoi, Sgarro, Dinu & Dinu's transform of a distance `d`, given the two strings' distances to the pivot. */
export const steinhaus = (d: number, toPivot: number): number => (d === 0 ? 0 : (2 * d) / (d + toPivot));

/** Writes language i's value with each later one, j, to `out[j]`. NaN is a pair with nothing to compare. */
export type RowMeasure = (out: Float64Array, tallies: Tallies, i: number, width: number) => void;

/** Each has its own loop, which the compiler can then make tight. Plain sums are rescaled to the table's `width`. */
const FORMULAS: Record<PublishedDistance, RowMeasure> = {
  steinhaus(out, t, i) {
    for (let j = i + 1; j < out.length; j++)
      out[j] = knownInBoth(t, j) ? steinhaus(taxicabSum(t, j), t.consistency[j] + t.lean[j]) : NaN;
  },
  hamming(out, t, i) {
    for (let j = i + 1; j < out.length; j++) out[j] = t.opposed[j] / t.defined[j];
  },
  jaccard(out, t, i) {
    for (let j = i + 1; j < out.length; j++) out[j] = t.opposed[j] / (t.defined[j] - t.bothMinus[j]);
  },
  taxicab(out, t, i, width) {
    for (let j = i + 1; j < out.length; j++) out[j] = (taxicabSum(t, j) * width) / knownInBoth(t, j);
  },
  muljacic(out, t, i, width) {
    for (let j = i + 1; j < out.length; j++)
      out[j] = ((t.muljacic[j] + (t.lopsided[j] + t.bothUndefined[j]) / 2) * width) / knownInBoth(t, j);
  },
};

export const eachPair =
  (value: (tallies: Tallies, j: number) => number): RowMeasure =>
  (out, tallies, i) => {
    for (let j = i + 1; j < out.length; j++) out[j] = value(tallies, j);
  };

/** Talliers for `rows`, and for other tables of its size and kind, such as its bootstrap replicates. */
export const talliersLike = (rows: Rows): ((rows: Rows) => Tallier) =>
  hasFuzzyValues(rows) ? fuzzyTallier : crispTalliers(rows.length, rows[0].length);

/** Writes each pair's `measure` above the diagonal of `out`. Returns whether every one is a number. */
export function fillPairs(out: Float64Array, rows: Rows, tallier: Tallier, measure: RowMeasure): boolean {
  const [size, width] = [rows.length, rows[0].length];
  let total = 0;
  for (let i = 0; i < size - 1; i++) {
    const row = out.subarray(i * size, (i + 1) * size);
    measure(row, tallier(i), i, width);
    for (let j = i + 1; j < size; j++) total += row[j];
  }
  return !Number.isNaN(total);
}

/** `pivot` is null for all undefined, and matters only to the Steinhaus distance. */
export function measureOf(
  distance: PublishedDistance,
  rows: Rows,
  pivot: number[] | null,
  reused?: PivotDistances,
): RowMeasure {
  if (distance !== 'steinhaus' || !pivot) return FORMULAS[distance];
  const toPivot = reused ?? pivotDistances(rows.length, pivot.length);
  toPivot.load(rows);
  toPivot.pivot.set(pivot);
  toPivot.measure();
  return (out, t, i) => {
    const sums = toPivot.ofRow(i);
    for (let j = i + 1; j < out.length; j++)
      out[j] = knownInBoth(t, j) ? steinhaus(taxicabSum(t, j), sums[j]) : NaN;
  };
}

/** Each pair's measure above the diagonal of a square array. */
export function pairValues(rows: Rows, measure: RowMeasure): Float64Array {
  const values = new Float64Array(rows.length ** 2);
  fillPairs(values, rows, talliersLike(rows)(rows), measure);
  return values;
}

/** Whether the distance is a count of columns, which the tallies make 64 at a time. */
export const countsColumns = (
  { parameters }: SyntaxTable,
  distance: SyntaxDistance,
): distance is PublishedDistance => distance !== 'rarity' && featureCount(parameters) === parameters.length;

function fillDistances(
  out: Float64Array,
  table: SyntaxTable,
  distance: SyntaxDistance,
  pivot: number[] | null,
): boolean {
  const rows = rowsOf(table);
  return countsColumns(table, distance)
    ? fillPairs(out, rows, talliersLike(rows)(rows), measureOf(distance, rows, pivot))
    : featureMeasurer(rows, featureColumns(table.parameters), distance, pivot).fill(out);
}

/** The pairs that have nothing to compare, and a few languages without which there would be none. */
export function incomparables(
  table: SyntaxTable,
  distance: SyntaxDistance,
): { pairs: [string, string][]; culprits: string[] } {
  const { languages } = table;
  const values = new Float64Array(languages.length ** 2);
  fillDistances(values, table, distance, null);
  const partners = languages.map(() => new Set<number>());
  const pairs: [string, string][] = [];
  for (let cell = 0; cell < values.length; cell++) {
    if (!Number.isNaN(values[cell])) continue;
    const [i, j] = [Math.floor(cell / languages.length), cell % languages.length];
    partners[i].add(j);
    partners[j].add(i);
    pairs.push([languages[i].label, languages[j].label]);
  }
  const unknowns = languages.map(({ values }) => values.filter((value) => value === null).length);
  const isWorse = (a: number, b: number): boolean =>
    (partners[a].size - partners[b].size ||
      unknowns[a] - unknowns[b] ||
      (languages[a].label > languages[b].label ? 1 : -1)) > 0;
  const culprits: string[] = [];
  for (;;) {
    const worst = languages.reduce((found, _, row) => (isWorse(row, found) ? row : found), 0);
    if (partners[worst].size === 0) return { pairs, culprits };
    culprits.push(languages[worst].label);
    for (const partner of partners[worst]) partners[partner].delete(worst);
    partners[worst].clear();
  }
}

export function syntaxDistances(
  table: SyntaxTable,
  distance: SyntaxDistance,
  pivot: number[] | null = null,
): DistanceMatrix {
  return distancesAbove(
    table.languages.map(({ label }) => label),
    (values) => {
      if (fillDistances(values, table, distance, pivot)) return;
      const { pairs, culprits } = incomparables(table, distance);
      const others = pairs.length > 1 ? `, nor do ${plural(pairs.length - 1, 'other pair')}` : '';
      // By its name, if that finds it again.
      const named = (label: string): string => {
        const name = nameOf(findLanguage(table, label)!);
        return quote(findLanguage(table, name)?.label === label ? name : label);
      };
      throw new InputError(
        `${pairs[0].map(named).join(' and ')} have nothing to compare under the ${distance} distance${others}. ` +
          `Leave out ${listSome(culprits.map(named))}.`,
        { flags: '--without NAME, or --without-incomparable', leaveOut: culprits },
      );
    },
  );
}
