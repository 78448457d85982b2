import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { sum } from '../../arrays.ts';
import { Random } from '../../random.ts';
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
/** Past so many languages a step is dear, and they end once the vector's residual is this small. */
const [LARGE, CONVERGED] = [1000, 1e-11];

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
  function ritzPair(): [number, number[]] {
    const projected = new Matrix(basis.map((unit) => images.map((image) => dot(unit, image))));
    const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(projected, {
      assumeSymmetric: true,
    });
    return [realEigenvalues.at(-1)!, eigenvectorMatrix.getColumn(basis.length - 1)];
  }
  function hasConverged(norm: number): boolean {
    const [eigenvalue, weights] = ritzPair();
    return Math.abs(norm * weights.at(-1)!) <= CONVERGED * eigenvalue;
  }
  while (basis.length < STEPS) {
    const before = dot(next, next);
    const norm = Math.sqrt(dot(orthogonalise(next, [...known, ...basis]), next));
    if (norm ** 2 <= 1e-20 * before) break;
    if (next.length > LARGE && basis.length > 1 && hasConverged(norm)) break;
    basis.push(next.map((value) => value / norm));
    images.push(apply(basis.at(-1)!));
    next = images.at(-1)!.slice();
  }
  if (basis.length === 0) return [0, known[0]];
  const [eigenvalue, weights] = ritzPair();
  return [eigenvalue, next.map((_, k) => sum(basis.map((unit, step) => weights[step] * unit[k])))];
}

/** The matrix of squared distances times x. It reads only the half above the diagonal, since memory is what takes the time. */
function timesSquares(values: Float64Array, x: Float64Array): Float64Array {
  const n = x.length;
  const product = new Float64Array(n);
  // Two rows at a time, so that one sum need not wait for the other.
  for (let i = 0; i + 1 < n; i += 2) {
    const upper = i * n;
    const lower = upper + n;
    const first = x[i];
    const second = x[i + 1];
    const between = values[upper + i + 1] * values[upper + i + 1];
    let ofFirst = product[i] + between * second;
    let ofSecond = product[i + 1] + between * first;
    for (let k = i + 2; k < n; k++) {
      const a = values[upper + k] * values[upper + k];
      const b = values[lower + k] * values[lower + k];
      ofFirst += a * x[k];
      ofSecond += b * x[k];
      product[k] = product[k] + a * first + b * second;
    }
    product[i] = ofFirst;
    product[i + 1] = ofSecond;
  }
  return product;
}

/** Classical multidimensional scaling (Torgerson 1952) in three dimensions. */
export function classicalScaling({ labels, values }: DistanceMatrix): Scaling {
  const n = labels.length;
  // Staying at right angles to the constant vector is the double centring.
  const known: Float64Array[] = [new Float64Array(n).fill(n ** -0.5)];
  const apply = (x: Float64Array): Float64Array => timesSquares(values, x).map((total) => -total / 2);
  const axes = [0, 1, 2].map(() => {
    const [eigenvalue, vector] = largestEigenpair(apply, known);
    known.push(vector);
    // An eigenvector's sign is arbitrary: its farthest point is put on the positive side.
    const sign = Math.sign(vector.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a)));
    return { size: Math.max(0, eigenvalue), vector, sign };
  });
  let squares = 0;
  for (let i = 0; i < n; i++)
    for (let j = i + 1; j < n; j++) squares += values[i * n + j] * values[i * n + j];
  const trace = (squares / (n * (n - 1))) * (n - 1);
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
