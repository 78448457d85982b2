// Distance against kilometres, within each family and between families. Pooling them can hide that they run opposite ways.
import { group } from 'd3-array';
import { compareText } from '../../arrays.ts';
import type { LanguageFacts } from '../../languages.ts';
import { familyNames } from '../relatedness/groups.ts';
import type { Point } from '../split-networks/equal-angle.ts';
import { geographicPermutations, kilometres, placeOf } from './geography.ts';
import { mantel, type MantelTest } from './mantel.ts';
import { distanceMatrix, submatrix, type DistanceMatrix } from './matrix.ts';
import { pairSample, type PairPoint } from './pair-sample.ts';
import { partialMantel } from './partial-mantel.ts';

export type Located = Pick<LanguageFacts, 'latitude' | 'longitude' | 'family'>;

export interface Trend {
  /** One, for the pairs within it. Several, for the pairs between them. None, for the pairs between any. */
  families: string[];
  pairs: number;
  r: number;
  /** Of a Mantel test. The pairs between families are no whole matrix, and have none. */
  p: number | null;
  /** The least-squares line, from the nearest pair to the farthest, in kilometres and distance. */
  line: [Point, Point];
}

export interface DistanceDecay {
  languages: number;
  /** The chosen families, then each family from the largest down, and last the pairs between any. */
  trends: Trend[];
  /** The chosen families, if the pairs between them gave no line. */
  unfitted: string[];
  /** Against geography with family held constant, on the languages that have one. */
  givenFamily: MantelTest | null;
  /** All the pairs, or a sample, each with the place of the first trend that has it, or -1. */
  points: (PairPoint & { trend: number })[];
  sampled: boolean;
}

/** Fewer languages than this have too few orders for a test to find anything. */
export const LEAST_IN_A_FAMILY = 4;

/** 0 for two languages of one family, and 1 for any others. */
export const familyDistances = (labels: string[], families: string[]): DistanceMatrix =>
  distanceMatrix(labels, (i, j) => Number(families[i] !== families[j]));

function fit(
  xs: DistanceMatrix,
  ys: DistanceMatrix,
  has: (i: number, j: number) => boolean,
): Omit<Trend, 'families' | 'p'> | null {
  const n = xs.labels.length;
  let [pairs, meanX, meanY, xx, yy, xy, from, to] = [0, 0, 0, 0, 0, 0, Infinity, 0];
  for (let i = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++) {
      if (!has(i, j)) continue;
      const x = xs.values[i * n + j];
      const y = ys.values[i * n + j];
      const dx = x - meanX;
      const dy = y - meanY;
      meanX += dx / ++pairs;
      meanY += dy / pairs;
      xx += dx * (x - meanX);
      yy += dy * (y - meanY);
      xy += dx * (y - meanY);
      from = Math.min(from, x);
      to = Math.max(to, x);
    }
  }
  if (pairs < 3 || !(xx > 0 && yy > 0)) return null;
  const at = (x: number): Point => [x, meanY + (xy / xx) * (x - meanX)];
  return { pairs, r: xy / Math.sqrt(xx * yy), line: [at(from), at(to)] };
}

function isOf({ families }: Pick<Trend, 'families'>, a: string | null, b: string | null): boolean {
  if (!a || !b || (a === b) !== (families.length === 1)) return false;
  return families.length === 0 || (families.includes(a) && families.includes(b));
}

/** `between` are families whose pairs with each other get a trend of their own. Null with fewer than three places. */
export function distanceDecay(
  distances: DistanceMatrix,
  languages: Located[],
  between: string[],
  seed: number,
): DistanceDecay | null {
  const placed = languages.flatMap((language, row) => (placeOf(language) ? row : []));
  if (placed.length < 3) return null;
  function matricesOf(rows: number[]): [DistanceMatrix, DistanceMatrix] {
    const own = submatrix(distances, rows);
    return [
      own,
      kilometres(
        own.labels,
        rows.map((row) => placeOf(languages[row])!),
      ),
    ];
  }
  const named = familyNames(languages);
  const familyOf = (row: number): string => named[row]!;
  const classified = placed.filter(familyOf);
  const trends = [...group(classified, familyOf)]
    .filter(([, rows]) => rows.length >= LEAST_IN_A_FAMILY)
    .sort(([a, ours], [b, theirs]) => theirs.length - ours.length || compareText(a, b))
    .flatMap(([family, rows]): Trend[] => {
      const [own, far] = matricesOf(rows);
      const found = fit(far, own, () => true);
      return found
        ? [
            {
              families: [family],
              ...found,
              p: mantel(own, far, seed, geographicPermutations(rows.length))?.p ?? null,
            },
          ]
        : [];
    });
  let givenFamily = null;
  if (classified.length >= 3) {
    const [own, far] = matricesOf(classified);
    const known = classified.map(familyOf);
    function across(families: string[]): Trend[] {
      const found = fit(far, own, (i, j) => isOf({ families }, known[i], known[j]));
      return found ? [{ families, ...found, p: null }] : [];
    }
    if (between.length > 1) trends.unshift(...across(between));
    trends.push(...across([]));
    givenFamily = partialMantel(
      own,
      far,
      familyDistances(own.labels, known),
      seed,
      geographicPermutations(known.length),
    );
  }

  const [own, far] = matricesOf(placed);
  const points = pairSample([far, own], seed).map(({ rows, point }) => {
    const [a, b] = rows.map((place) => placed[place]);
    const trend = trends.findIndex((one) => isOf(one, familyOf(a), familyOf(b)));
    return { rows: [a, b] as [number, number], point, trend };
  });
  const sampled = points.length < (placed.length * (placed.length - 1)) / 2;
  const unfitted = trends.some(({ families }) => families === between) ? [] : between;
  return { languages: placed.length, trends, unfitted, givenFamily, points, sampled };
}
