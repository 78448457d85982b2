import { range } from '../arrays.ts';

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

/** The Cholesky factor of a Gram matrix that gains and loses a row at a time. */
class Factor {
  readonly #rows: Float64Array[] = [];

  #forward(values: Float64Array): Float64Array {
    this.#rows.forEach((row, i) => {
      let rest = values[i];
      for (let k = 0; k < i; k++) rest -= row[k] * values[k];
      values[i] = rest / row[i];
    });
    return values;
  }

  /** `products` are with each earlier row, and last with itself. */
  add(products: Float64Array): void {
    const last = this.#rows.length;
    const row = this.#forward(products);
    for (let k = 0; k < last; k++) row[last] -= row[k] * row[k];
    row[last] = Math.sqrt(row[last]);
    this.#rows.push(row);
  }

  /** Givens rotations make the later rows triangular again. */
  remove(index: number): void {
    const rows = this.#rows;
    rows.splice(index, 1);
    for (let k = index; k < rows.length; k++) {
      const size = Math.hypot(rows[k][k], rows[k][k + 1]);
      const [cos, sin] = [rows[k][k] / size, rows[k][k + 1] / size];
      for (let i = k; i < rows.length; i++) {
        const a = rows[i][k];
        rows[i][k] = cos * a + sin * rows[i][k + 1];
        rows[i][k + 1] = cos * rows[i][k + 1] - sin * a;
      }
    }
  }

  solve(values: Float64Array): Float64Array {
    this.#forward(values);
    for (let i = values.length - 1; i >= 0; i--) {
      const row = this.#rows[i];
      const value = (values[i] /= row[i]);
      for (let k = 0; k < i; k++) values[k] -= row[k] * value;
    }
    return values;
  }
}

/**
 * The non-negative least-squares weights of all circular splits, by Lawson & Hanson's active-set method.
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
    let best = { from: 0, to: 0, score: 0 };
    for (let from = 1; from < n; from++) {
      for (let to = from; to < n; to++) {
        const gain = gains[from * n + to];
        const score = (gain * gain) / ((to - from + 1) * (n - to + from - 1));
        if (gain > tolerance && score > best.score) best = { from, to, score };
      }
    }
    if (best.score === 0) break;
    admit(best.from, best.to);
    settle();
  }
  return splits;
}
