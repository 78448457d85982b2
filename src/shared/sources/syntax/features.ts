import { sum } from '../../arrays.ts';
import { UNDEFINED, type Parameter, type Value } from './table.ts';

/** Each feature's columns, in the order of their first. A parameter that names no feature is one by itself. */
export function featureColumns(parameters: readonly Parameter[]): number[][] {
  const groups = new Map<string | number, number[]>();
  parameters.forEach(({ feature }, column) => {
    const key = feature ?? column;
    if (!groups.get(key)?.push(column)) groups.set(key, [column]);
  });
  return [...groups.values()];
}

export const featureCount = (parameters: readonly Parameter[]): number => featureColumns(parameters).length;

/**
 * Where a language stands on a feature, or null if that is unknown. There is an axis for each of the feature's
 * columns and a last one for none of them, which in a yes-or-no parameter is minus. A plain value is 1 on its axis,
 * several states share that 1, a fuzzy value goes part of the way, and undefined is 0 on all.
 */
export type Stand = readonly number[] | null;

export function standOf(values: ArrayLike<Value>, columns: readonly number[]): Stand {
  const only = columns.length === 1 ? values[columns[0]] : null;
  // The same as below, without its lists: every random pivot comes through here.
  if (only !== null) return [Math.max(0, 2 * only - 1), Math.max(0, 1 - 2 * only)];
  const cells = columns.map((column) => values[column]);
  const leanings = cells.map((value) => Math.max(0, 2 * (value ?? UNDEFINED) - 1));
  const total = sum(leanings);
  if (total > 0) return [...leanings.map((leaning) => leaning / Math.max(1, total)), 0];
  return cells.includes(null) ? null : [...leanings, 1 - 2 * Math.max(...(cells as number[]))];
}

export const isDefinedStand = (stand: Stand): stand is readonly number[] =>
  stand !== null && stand.some((leaning) => leaning > 0);

export interface Feature {
  columns: number[];
  /** Its distinct stands, the commonest first, and how many languages take each. */
  stands: Stand[];
  counts: number[];
  /** By language, which of them it takes. */
  states: Uint16Array;
}

export function readFeature(rows: readonly (readonly Value[])[], columns: number[]): Feature {
  const found = new Map<Value | string, number>();
  const [stands, counts]: [Stand[], number[]] = [[], []];
  const states = new Uint16Array(rows.length);
  let [last, state]: [unknown, number] = [undefined, 0];
  for (let row = 0; row < rows.length; row++) {
    const values = rows[row];
    const key = columns.length === 1 ? values[columns[0]] : columns.map((column) => values[column]).join();
    if (key !== last) {
      state = found.get((last = key) as Value | string) ?? stands.length;
      if (state === stands.length) {
        found.set(key, state);
        stands.push(standOf(values, columns));
        counts.push(0);
      }
    }
    counts[(states[row] = state)]++;
  }
  const top = counts.indexOf(Math.max(...counts));
  if (top > 0) {
    for (const list of [stands, counts]) [list[0], list[top]] = [list[top], list[0]];
    for (let row = 0; row < rows.length; row++)
      states[row] = states[row] === top ? 0 : states[row] === 0 ? top : states[row];
  }
  return { columns, stands, counts, states };
}

/**
 * How surprising each axis's value is: -ln p, where p is its share of the defined cells, with half a cell added
 * to every state so that p is never 0 or 1 (Krichevsky and Trofimov's estimate).
 */
export function surprisals({ columns, stands, counts }: Feature): number[] {
  const totals = new Array<number>(columns.length + 1).fill(0);
  let defined = 0;
  stands.forEach((stand, state) => {
    if (!isDefinedStand(stand)) return;
    defined += counts[state];
    stand.forEach((leaning, axis) => (totals[axis] += counts[state] * leaning));
  });
  const states = Math.max(2, totals.filter((total) => total > 0).length);
  // What fuzzy values leave open is spread over the states.
  const open = (defined - sum(totals)) / states;
  return totals.map((total) => -Math.log((total + open + 1 / 2) / (defined + states / 2)));
}
