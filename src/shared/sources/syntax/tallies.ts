import { isFuzzy, UNDEFINED, type Value } from './table.ts';

/** One language against each later one, by that one's row. Positions unknown in either count nowhere. */
export interface Tallies {
  /** Positions defined in both. */
  defined: Float64Array;
  /** The sum of |x - y| over those. */
  opposed: Float64Array;
  /** Positions undefined in just one, and the sum of |x - 1/2| over them. */
  lopsided: Float64Array;
  lean: Float64Array;
  bothUndefined: Float64Array;
  bothMinus: Float64Array;
  /** The sum of |x - 1/2| + |y - 1/2| over the positions defined in both. */
  consistency: Float64Array;
  /** The sum of max(min(x, 1 - y), min(1 - x, y)) over the same. */
  muljacic: Float64Array;
}

/** The arrays are reused from call to call. */
export type Tallier = (row: number) => Tallies;
type Rows = readonly (readonly Value[])[];

const NAMES = [
  'defined',
  'opposed',
  'lopsided',
  'lean',
  'bothUndefined',
  'bothMinus',
  'consistency',
  'muljacic',
] as const;
const emptyTallies = (size: number): Tallies =>
  Object.fromEntries(NAMES.map((name) => [name, new Float64Array(size)])) as unknown as Tallies;

/** For any values, a position at a time. */
export function fuzzyTallier(rows: Rows): Tallier {
  const tallies = emptyTallies(rows.length);
  const numbers = rows.map((values) => Float64Array.from(values, (value) => value ?? NaN));
  return (i) => {
    for (const name of NAMES) tallies[name].fill(0);
    for (let j = i + 1; j < rows.length; j++) {
      const [xs, ys] = [numbers[i], numbers[j]];
      for (let k = 0; k < xs.length; k++) {
        const x = xs[k];
        const y = ys[k];
        if (Number.isNaN(x + y)) continue;
        if (x === UNDEFINED && y === UNDEFINED) {
          tallies.bothUndefined[j]++;
        } else if (x === UNDEFINED || y === UNDEFINED) {
          tallies.lopsided[j]++;
          tallies.lean[j] += Math.abs(x - y);
        } else {
          tallies.defined[j]++;
          tallies.opposed[j] += Math.abs(x - y);
          tallies.bothMinus[j] += Number(x + y === 0);
          tallies.consistency[j] += Math.abs(x - UNDEFINED) + Math.abs(y - UNDEFINED);
          tallies.muljacic[j] += Math.max(Math.min(x, 1 - y), Math.min(1 - x, y));
        }
      }
    }
    return tallies;
  };
}

export const hasFuzzyValues = (rows: Rows): boolean => rows.some((values) => values.some(isFuzzy));
