import { correlation } from './correlation.ts';
import { mantelTest, permutedCorrelations, type MantelTest } from './mantel.ts';
import type { DistanceMatrix } from './matrix.ts';

/**
 * The partial Mantel test (Smouse, Long & Sokal 1986): the correlation of two matrices with a third held constant.
 * The first is permuted, as in vegan. Where the third has structure of its own, as geography does, p is only a
 * guide, and tends to be too small. Null where a matrix is constant, or the third leaves nothing of another.
 */
export function partialMantel(
  first: DistanceMatrix,
  second: DistanceMatrix,
  given: DistanceMatrix,
  seed: number,
  permutations = 999,
): MantelTest | null {
  const n = first.labels.length;
  const [ab, ac, bc] = [
    [first, second],
    [first, given],
    [second, given],
  ].map(([x, y]) => correlation(x.values, y.values, n));
  if (ab === null || ac === null || bc === null || Math.max(ac * ac, bc * bc) > 1 - 1e-9) return null;
  const partial = (withSecond: number, withGiven: number): number =>
    (withSecond - withGiven * bc) / Math.sqrt((1 - withGiven ** 2) * (1 - bc ** 2));
  // One seed gives both the same orders.
  const [seconds, givens] = [second, given].map((other) =>
    permutedCorrelations(first, other, seed, permutations),
  );
  return mantelTest(
    n,
    partial(ab, ac),
    seconds.map((r, k) => partial(r, givens[k])),
  );
}
