import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { sum } from '../../arrays.ts';
import { Random } from '../../random.ts';
import { spread } from './correlation.ts';
import type { DistanceMatrix } from './matrix.ts';

export interface Scaling {
  /** By row. */
  points: [number, number][];
  /** Each axis's eigenvalue over the sum of all. */
  shares: number[];
  /** The third axis, which a map's colours show too. */
  third: { values: number[]; share: number };
}

const STEPS = 40;

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let k = 0; k < a.length; k++) total += a[k] * b[k];
  return total;
}

/** Takes out of `vector` its part along each of the unit vectors, twice over, against rounding. */
function orthogonalise(vector: Float64Array, units: Float64Array[]): Float64Array {
  for (const unit of [...units, ...units]) {
    const along = dot(vector, unit);
    for (let k = 0; k < vector.length; k++) vector[k] -= along * unit[k];
  }
  return vector;
}

/** The largest eigenvalue of a symmetric map, and its vector, at right angles to `known` (Lanczos's method). */
function largestEigenpair(
  apply: (x: Float64Array) => Float64Array,
  known: Float64Array[],
): [number, Float64Array] {
  const random = new Random('scaling', known.length);
  const [basis, images]: Float64Array[][] = [[], []];
  let next: Float64Array = known[0].map(() => random.fraction() - 0.5);
  while (basis.length < STEPS) {
    const before = dot(next, next);
    const norm = Math.sqrt(dot(orthogonalise(next, [...known, ...basis]), next));
    if (norm ** 2 <= 1e-20 * before) break;
    basis.push(next.map((value) => value / norm));
    images.push(apply(basis.at(-1)!));
    next = images.at(-1)!.slice();
  }
  if (basis.length === 0) return [0, known[0]];
  const projected = new Matrix(basis.map((unit) => images.map((image) => dot(unit, image))));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(projected, {
    assumeSymmetric: true,
  });
  const weights = eigenvectorMatrix.getColumn(basis.length - 1);
  return [
    realEigenvalues.at(-1)!,
    next.map((_, k) => sum(basis.map((unit, step) => weights[step] * unit[k]))),
  ];
}

/** Classical multidimensional scaling (Torgerson 1952) in three dimensions. */
export function classicalScaling({ labels, values }: DistanceMatrix): Scaling {
  const n = labels.length;
  const squares = values.map((distance) => (-distance * distance) / 2);
  // Staying at right angles to the constant vector is the double centring.
  const known: Float64Array[] = [new Float64Array(n).fill(n ** -0.5)];
  const apply = (x: Float64Array): Float64Array =>
    x.map((_, row) => dot(squares.subarray(row * n, (row + 1) * n), x));
  const axes = [0, 1, 2].map(() => {
    const [eigenvalue, vector] = largestEigenpair(apply, known);
    known.push(vector);
    // An eigenvector's sign is arbitrary: its farthest point is put on the positive side.
    const sign = Math.sign(vector.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a)));
    return { size: Math.max(0, eigenvalue), vector, sign };
  });
  const trace = -spread(squares, n).mean * (n - 1);
  const [first, second, third] = axes.map(({ size, vector, sign }) => ({
    values: Array.from(vector, (value) => sign * Math.sqrt(size) * value),
    share: trace ? size / trace : 0,
  }));
  return {
    points: labels.map((_, row) => [first.values[row], second.values[row]]),
    shares: [first.share, second.share],
    third,
  };
}
