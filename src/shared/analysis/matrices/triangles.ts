import { Random } from '../../random.ts';
import type { Matrix } from './matrix.ts';

export interface TriangleTest {
  triads: number;
  /** Whether the triads are a random sample of too many to list. */
  sampled: boolean;
  /** Triads that break any of their inequalities. */
  broken: number;
  /** Triads that break the one inequality that the paper tests, which depends on row order. */
  brokenInRowOrder: number;
  /** Triads whose least tau is under LARGE_VIOLATION. */
  badlyBroken: number;
  /** Counts over TAU_RANGE of each triad's least tau, and of its tau in row order. */
  histogram: number[];
  histogramInRowOrder: number[];
}

export const TAU_RANGE = [-1, 2] as const;
/** The threshold that Mariano, Parisi & Pascazio quote. */
export const LARGE_VIOLATION = -0.27;
const BINS = 30;
const MOST_TRIADS = 2_000_000;
const ROUNDING = 1e-9;

const binOf = (tau: number): number =>
  Math.min(BINS - 1, Math.floor(((tau + ROUNDING - TAU_RANGE[0]) / (TAU_RANGE[1] - TAU_RANGE[0])) * BINS));

/** Calls `visit` with a < b < c. Returns whether it had to sample. */
function forTriads(size: number, seed: number, visit: (a: number, b: number, c: number) => void): boolean {
  if ((size * (size - 1) * (size - 2)) / 6 <= MOST_TRIADS) {
    for (let a = 0; a < size; a++)
      for (let b = a + 1; b < size; b++) for (let c = b + 1; c < size; c++) visit(a, b, c);
    return false;
  }
  const random = new Random(seed, 'triads');
  for (let drawn = 0; drawn < MOST_TRIADS / 4;) {
    const x = random.below(size);
    const y = random.below(size);
    const z = random.below(size);
    if (x === y || y === z || x === z) continue;
    const a = Math.min(x, y, z);
    const c = Math.max(x, y, z);
    visit(a, x + y + z - a - c, c);
    drawn++;
  }
  return true;
}

/**
 * The paper's eq. 12, tau = (d(A,C) + d(C,B) - d(A,B)) / the largest of the three, which is negative where
 * the triangle inequality fails. The matrix need not be symmetric, so all six orders are tried.
 */
export function triangleTest({ labels, values }: Matrix, seed: number): TriangleTest {
  const size = labels.length;
  const tau = (a: number, b: number, c: number): number => {
    const direct = values[a * size + b];
    const out = values[a * size + c];
    const back = values[c * size + b];
    return (out + back - direct) / (Math.max(direct, out, back) || 1);
  };
  const counts = { triads: 0, broken: 0, brokenInRowOrder: 0, badlyBroken: 0 };
  const histogram = new Array<number>(BINS).fill(0);
  const histogramInRowOrder = [...histogram];
  const sampled = forTriads(size, seed, (a, b, c) => {
    const inRowOrder = tau(a, b, c);
    const least = Math.min(inRowOrder, tau(b, a, c), tau(a, c, b), tau(c, a, b), tau(b, c, a), tau(c, b, a));
    counts.triads++;
    if (least < -ROUNDING) counts.broken++;
    if (least < LARGE_VIOLATION) counts.badlyBroken++;
    if (inRowOrder < -ROUNDING) counts.brokenInRowOrder++;
    histogram[binOf(least)]++;
    histogramInRowOrder[binOf(inRowOrder)]++;
  });
  return { ...counts, sampled, histogram, histogramInRowOrder };
}
