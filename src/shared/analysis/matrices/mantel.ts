import { range } from '../../arrays.ts';
import { workspace } from '../../kernels/workspace.ts';
import { Random } from '../../random.ts';
import { correlation, spread } from './correlation.ts';
import type { DistanceMatrix } from './matrix.ts';

export interface MantelTest {
  languages: number;
  r: number;
  /** One-sided: the share of orders, the true one among them, that correlate at least as well. */
  p: number;
  permutations: number;
}

/** Single precision can't tell correlations closer than this. */
const EQUAL = 1e-6;

/** The correlation of two matrices, neither of them constant, under each of some random orders of the first one's rows. */
export function permutedCorrelations(
  first: DistanceMatrix,
  second: DistanceMatrix,
  seed: number,
  permutations: number,
): number[] {
  const n = first.labels.length;
  const space = workspace({
    x: Math.ceil((n * n) / 2),
    y: Math.ceil(n * (n / 4 + 2)),
    order: Math.ceil(n / 2) + 2,
  });
  const [x, y] = [space.x, space.y].map(
    ({ buffer, byteOffset, length }) => new Float32Array(buffer, byteOffset, 2 * length),
  );
  const order = new Int32Array(space.order.buffer, space.order.byteOffset, n);
  const [ofX, ofY] = [spread(first.values, n), spread(second.values, n)];
  for (let cell = 0; cell < n * n; cell++) x[cell] = (first.values[cell] - ofX.mean) / ofX.norm;
  for (let top = 0, at = 0; top < n - 1; top += 4) {
    for (let j = top + 1; j < n; j++) {
      for (let i = top; i < top + 4; i++)
        y[at++] = i < j ? (second.values[i * n + j] - ofY.mean) / ofY.norm : 0;
    }
  }
  order.forEach((_, row) => (order[row] = 4 * row));
  const random = new Random(seed, 'mantel');
  return range(permutations).map(() =>
    space.permutedProducts(x.byteOffset, y.byteOffset, random.shuffle(order).byteOffset, n),
  );
}

export const mantelTest = (languages: number, r: number, permuted: number[]): MantelTest => ({
  languages,
  r,
  p: (1 + permuted.filter((other) => other >= r - EQUAL).length) / (permuted.length + 1),
  permutations: permuted.length,
});

/** Mantel's (1967) test with Pearson's r, on two matrices whose rows correspond. Null where either is constant. */
export function mantel(
  first: DistanceMatrix,
  second: DistanceMatrix,
  seed: number,
  permutations = 999,
): MantelTest | null {
  const n = first.labels.length;
  const r = correlation(first.values, second.values, n);
  return r === null ? null : mantelTest(n, r, permutedCorrelations(first, second, seed, permutations));
}

export const describeMantel = ({ r, p, permutations }: MantelTest): string =>
  `Mantel r = ${r.toFixed(3)}, p = ${p.toFixed(3)} (one-sided, ${permutations} permutations)`;
