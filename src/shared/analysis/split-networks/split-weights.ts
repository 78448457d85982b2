import { range } from '../../arrays.ts';
import { Factor } from './cholesky.ts';

/** The places `from` to `to` on the circle, against the rest. Place 0 is never inside. */
export interface CircularSplit {
  from: number;
  to: number;
  weight: number;
}

/** How many pairs both splits separate. */
function overlap(a: CircularSplit, b: CircularSplit, n: number): number {
  const both = Math.max(0, Math.min(a.to, b.to) - Math.max(a.from, b.from) + 1);
  const [onlyA, onlyB] = [a.to - a.from + 1 - both, b.to - b.from + 1 - both];
  return both * (n - both - onlyA - onlyB) + onlyA * onlyB;
}

/** The distances that splits give, at i * n + j for i < j, by sums over rectangles. */
export function splitDistances(splits: CircularSplit[], n: number): Float64Array {
  // First, the weight of the splits that hold both i and j.
  const inside = new Float64Array(n * n);
  for (const { from, to, weight } of splits) inside[from * n + to] = weight;
  for (let i = 1; i < n; i++) {
    for (let j = n - 1, along = 0; j >= i; j--)
      inside[i * n + j] = inside[(i - 1) * n + j] + (along += inside[i * n + j]);
  }
  for (let i = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++)
      inside[i * n + j] = inside[i * n + i] + inside[j * n + j] - 2 * inside[i * n + j];
  }
  return inside;
}

/** For each split, at from * n + to, the sum of a pair's value over the pairs that it separates. */
function sumAcross(pairs: Float64Array, n: number): Float64Array {
  const sums = new Float64Array(n * n);
  for (let i = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++) {
      sums[i * n + i] += pairs[i * n + j];
      sums[j * n + j] += pairs[i * n + j];
    }
  }
  for (let from = n - 2; from > 0; from--) {
    for (let to = from + 1, along = 0; to < n; to++) {
      sums[from * n + to] =
        sums[(from + 1) * n + to] + sums[from * n + from] - 2 * (along += pairs[from * n + to]);
    }
  }
  return sums;
}

/** A round admits a split for every so many languages. The answer is the same for any number, and only the time differs. */
const ADMITTED_SHARE = 12;

/** The splits that would improve the fit more than the splits next to them would, best first. */
function promising(gains: Float64Array, n: number, tolerance: number): { from: number; to: number }[] {
  const scores = new Float64Array(n * n + n + 1);
  for (let from = 1; from < n; from++) {
    for (let to = from; to < n; to++) {
      const gain = gains[from * n + to];
      if (gain > tolerance) scores[from * n + to] = (gain * gain) / ((to - from + 1) * (n - to + from - 1));
    }
  }
  const peaks: number[] = [];
  for (let at = n + 1; at < n * n; at++) {
    const score = scores[at];
    if (score > 0 && score >= Math.max(scores[at - n], scores[at - 1], scores[at + 1], scores[at + n]))
      peaks.push(at);
  }
  return peaks.sort((a, b) => scores[b] - scores[a]).map((at) => ({ from: Math.floor(at / n), to: at % n }));
}

/**
 * The non-negative least-squares weights of all circular splits, by Lawson & Hanson's active-set method with several splits entering at once.
 * `d` has the distances in circular order. Only splits with weight are returned.
 */
export function fitSplits(d: Float64Array, n: number): CircularSplit[] {
  const targets = sumAcross(d, n);
  const tolerance = 1e-11 * targets.reduce((a, b) => Math.max(a, b));
  const splits: CircularSplit[] = [];
  const factor = new Factor();

  function admit(from: number, to: number): void {
    const split = { from, to, weight: 0 };
    splits.push(split);
    factor.add(Float64Array.from(splits, (other) => overlap(split, other, n)));
  }

  /** Moves toward the unconstrained fit, dropping each split whose weight reaches zero on the way. */
  function settle(): void {
    for (;;) {
      const fit = factor.solve(Float64Array.from(splits, ({ from, to }) => targets[from * n + to]));
      const reach = splits.map(({ weight }, k) => (fit[k] > 0 ? 1 : weight / (weight - fit[k]) || 0));
      const step = Math.min(1, ...reach);
      splits.forEach((split, k) => (split.weight += step * (fit[k] - split.weight)));
      const blocked = range(splits.length).filter((k) => fit[k] <= 0 && reach[k] === step);
      if (blocked.length === 0) return;
      for (const k of blocked.reverse()) {
        splits.splice(k, 1);
        factor.remove(k);
      }
    }
  }

  for (let round = 0; round < 100 * n; round++) {
    const fitted = splitDistances(splits, n);
    for (let cell = 0; cell < fitted.length; cell++) fitted[cell] = d[cell] - fitted[cell];
    const gains = sumAcross(fitted, n);
    for (const { from, to } of splits) gains[from * n + to] = 0;
    const entering = promising(gains, n, tolerance).slice(0, Math.ceil(n / ADMITTED_SHARE));
    if (entering.length === 0) break;
    for (const { from, to } of entering) admit(from, to);
    settle();
  }
  return splits;
}
