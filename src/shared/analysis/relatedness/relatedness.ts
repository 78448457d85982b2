// Sets each pair of groups against a null distribution, which a source supplies.
import { quantileSorted } from 'd3-array';
import { range } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import type { DistanceMatrix } from '../matrices/matrix.ts';
import type { Group, RelatednessTest } from './groups.ts';

export const LEVEL = 0.05;
/** Distances that are equal but were summed in another order differ by less. */
export const TIE = 1e-7;

/** How many of so many chance distances were at or below a pair's. */
export interface Tally {
  hits: number;
  draws: number;
}

export interface NullModel {
  test: RelatednessTest;
  /** How many possible languages there were, or the most shuffles of a pair. */
  size: number;
  /** The distance that is tested, if it is not the view's. */
  distance?: string;
  notes: string[];
  /** `value` is the distance of the two groups that is set against chance. */
  judge(first: Group, second: Group, median: number): Tally & { value: number };
  /** Chance distances in rising order, once every pair has been judged. */
  sample(): Float64Array;
}

export interface RelatedPair {
  /** Places in `groups`. */
  first: number;
  second: number;
  /** Of the run's distances between the two groups' languages. */
  median: number;
  value: number;
  p: number;
  /** Whether no draw was as close, so that `p` is only an upper bound. */
  bound: boolean;
  /** Allowing for the number of pairs. */
  adjusted: number;
}

export interface NullSummary {
  median: number;
  quantile5: number;
  /** The share of the null in each bin. The first starts at `from`. */
  histogram: { from: number; width: number; shares: number[] };
}

export interface Relatedness extends Pick<NullModel, 'test' | 'size' | 'distance' | 'notes'> {
  groups: { name: string; members: string[] }[];
  null: NullSummary;
  /** The smallest p first. */
  pairs: RelatedPair[];
}

export const pairCount = (groups: readonly unknown[]): number => (groups.length * (groups.length - 1)) / 2;

/** With fewer draws than 20 for each pair, no p could be small enough to survive the allowance for their number. */
export const drawsNeeded = (groups: readonly unknown[]): number => 25 * pairCount(groups);

/** A p is then within about 5% of itself. */
const ENOUGH_HITS = 400;

/** Stops early where p is plainly large (Besag & Clifford 1991). A draw of NaN had nothing to compare. */
export function tallyDraws(value: number, most: number, draw: () => number): Tally {
  let [hits, draws] = [0, 0];
  for (let k = 0; k < most && hits < ENOUGH_HITS; k++) {
    const distance = draw();
    if (distance <= value + TIE) hits++;
    if (!Number.isNaN(distance)) draws++;
  }
  return { hits, draws };
}

/** Holm's (1979) adjustment of rising p-values. It holds however the tests depend on one another. */
export function holm(rising: number[]): number[] {
  let highest = 0;
  return rising.map((p, k) => (highest = Math.min(1, Math.max(highest, p * (rising.length - k)))));
}

const quantile = (sorted: Float64Array, share: number): number =>
  quantileSorted(sorted as unknown as number[], share)!;

function summarise(sorted: Float64Array): NullSummary {
  if (sorted.length === 0) throw new InputError('No two possible languages have anything to compare.');
  const [from, to] = [sorted[0], sorted.at(-1)!];
  // Distances that are ratios of small counts would leave narrower bins empty, and with a prime number of them no common one is an edge.
  const bins = 23;
  const width = (to - from || Math.max(to, 1) / 10) / bins;
  const shares = new Array<number>(bins).fill(0);
  for (const value of sorted) shares[Math.min(bins - 1, Math.floor((value - from) / width))]++;
  return {
    median: quantile(sorted, 0.5),
    quantile5: quantile(sorted, LEVEL),
    histogram: { from, width, shares: shares.map((count) => count / sorted.length) },
  };
}

function medianBetween({ labels, values }: DistanceMatrix, first: Group, second: Group): number {
  const cross = new Float64Array(first.rows.length * second.rows.length);
  let at = 0;
  for (const a of first.rows) for (const b of second.rows) cross[at++] = values[a * labels.length + b];
  return quantile(cross.sort(), 0.5);
}

/** Two groups are one observation, however many languages they have, since their cross pairs are not independent. */
export function relate(distances: DistanceMatrix, groups: Group[], model: NullModel): Relatedness {
  const pairs = range(groups.length)
    .flatMap((second) => range(second).map((first) => ({ first, second })))
    .map(({ first, second }) => {
      const median = medianBetween(distances, groups[first], groups[second]);
      const { value, hits, draws } = model.judge(groups[first], groups[second], median);
      return { first, second, median, value, p: (hits + 1) / (draws + 1), bound: hits === 0 };
    })
    .sort((a, b) => a.p - b.p || a.value - b.value);
  const adjusted = holm(pairs.map(({ p }) => p));
  const { test, size, distance, notes } = model;
  return {
    ...{ test, size, distance, notes },
    groups: groups.map(({ name, rows }) => ({ name, members: rows.map((row) => distances.labels[row]) })),
    null: summarise(model.sample()),
    pairs: pairs.map((pair, k) => ({ ...pair, adjusted: adjusted[k] })),
  };
}
