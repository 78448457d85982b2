import { sum } from '../../arrays.ts';
import { isDefinedStand, standOf, surprisals, type Feature, type Stand } from './features.ts';
import type { Value } from './table.ts';

export const SYNTAX_DISTANCES = ['rarity', 'steinhaus', 'hamming', 'jaccard', 'taxicab', 'muljacic'] as const;
export type SyntaxDistance = (typeof SYNTAX_DISTANCES)[number];

type Point = readonly number[];

/** A distance is the sum of its features' differences over the sum of their extents. */
export type Term = readonly [difference: number, extent: number];

interface Formula {
  /** A feature counts for a pair only if this holds of both languages. */
  compares(stand: Stand): stand is Point;
  /** `z` is the pivot, and `lengths` are the axes'. */
  term(x: Point, y: Point, z: Point, lengths: Point): Term;
  /** By default each axis is half a character long, so that two states are one apart. */
  lengths?(feature: Feature): number[];
  /** It measures from a pivot, so two languages that both equal the pivot are 0 apart, and not incomparable. */
  pivoted?: true;
  /** A plain sum, rescaled to the table's number of features. */
  rescaled?: true;
}

const isKnown = (stand: Stand): stand is Point => stand !== null;

function taxicab(x: Point, y: Point, lengths: Point): number {
  let total = 0;
  for (let axis = 0; axis < x.length; axis++) total += lengths[axis] * Math.abs(x[axis] - y[axis]);
  return total;
}

function steinhaus(x: Point, y: Point, z: Point, lengths: Point): Term {
  const apart = taxicab(x, y, lengths);
  return [apart, (apart + taxicab(x, z, lengths) + taxicab(y, z, lengths)) / 2];
}

const FORMULAS: Record<SyntaxDistance, Formula> = {
  /**
   * Ours: the Steinhaus distance over the features defined in both, with each axis as long as its value is
   * surprising. A shared rare value then counts for more than a common one, and undefined and unknown are alike.
   */
  rarity: { compares: isDefinedStand, term: steinhaus, lengths: surprisals, pivoted: true },
  steinhaus: { compares: isKnown, term: steinhaus, pivoted: true },
  hamming: { compares: isDefinedStand, term: (x, y, _, lengths) => [taxicab(x, y, lengths), 1] },
  jaccard: {
    compares: isDefinedStand,
    term: (x, y, _, lengths) => [taxicab(x, y, lengths), x.at(-1) === 1 && y.at(-1) === 1 ? 0 : 1],
  },
  taxicab: { compares: isKnown, term: (x, y, _, lengths) => [taxicab(x, y, lengths), 1], rescaled: true },
  muljacic: {
    compares: isKnown,
    term(x, y) {
      const shared = sum(x.map((leaning, axis) => Math.min(leaning, y[axis])));
      return [(1 + Math.min(sum(x), sum(y))) / 2 - shared, 1];
    },
    rescaled: true,
  },
};

export const formulaOf = (distance: SyntaxDistance): Formula => FORMULAS[distance];

export const takesPivot = (distance: SyntaxDistance): boolean => formulaOf(distance).pivoted ?? false;
/** Whether an undefined cell counts, where an unknown one never does. */
export const countsUndefined = (distance: SyntaxDistance): boolean =>
  formulaOf(distance).compares === isKnown;

const NOTHING: Term = [0, 0];

/** The term of any two of a feature's states, for any pivot. The pivot is by column, or null for all undefined. */
export function termsOf(
  distance: SyntaxDistance,
  feature: Feature,
): (pivot: ArrayLike<Value> | null) => (first: number, second: number) => Term {
  const { compares, term, lengths: stretched } = formulaOf(distance);
  const origin = new Array<number>(feature.columns.length + 1).fill(0);
  const lengths = stretched?.(feature) ?? origin.map(() => 1 / 2);
  const points = feature.stands.map((stand) => (compares(stand) ? stand : undefined));
  return (pivot) => {
    const z = (pivot && standOf(pivot, feature.columns)) ?? origin;
    return (first, second) => {
      const x = points[first];
      const y = points[second];
      return x && y ? term(x, y, z, lengths) : NOTHING;
    };
  };
}
