import { get, getIndex, put, putIndex } from './arrays';

/**
 * Adds √(count × count) of every two holders of the `size` n-grams in `grams`, a holder with itself included, to
 * `sums` at row × n + later row. Lists in `touched` the cells that were zero, and returns their number.
 */
export function addOverlaps(
  starts: usize,
  rows: usize,
  roots: usize,
  grams: usize,
  size: usize,
  n: usize,
  sums: usize,
  touched: usize,
): usize {
  let count: usize = 0;
  for (let k: usize = 0; k < size; k++) {
    const gram = getIndex(grams, k);
    const end = getIndex(starts, gram + 1);
    for (let a = getIndex(starts, gram); a < end; a++) {
      const root = get(roots, a);
      const offset = getIndex(rows, a) * n;
      for (let b = a; b < end; b++) {
        const cell = offset + getIndex(rows, b);
        const sum = get(sums, cell);
        putIndex(touched, count, cell);
        count += <usize>(sum === 0);
        put(sums, cell, sum + root * get(roots, b));
      }
    }
  }
  return count;
}

/**
 * Moves each touched cell of `sums`, times each of the `lanes` weights, into that cell's `lanes` totals.
 * `places` gives a cell's place in `totals`. Weights and totals are single, and `lanes` is a multiple of 20.
 */
export function spreadOverlaps(
  sums: usize,
  touched: usize,
  count: usize,
  places: usize,
  weights: usize,
  lanes: usize,
  totals: usize,
): void {
  const bytes = lanes << 2;
  for (let k: usize = 0; k < count; k++) {
    const cell = getIndex(touched, k);
    const sum = f32x4.splat(<f32>get(sums, cell));
    put(sums, cell, 0);
    let to = totals + getIndex(places, cell) * bytes;
    for (let at = weights; at < weights + bytes; at += 80, to += 80) {
      v128.store(to, f32x4.add(v128.load(to), f32x4.mul(sum, v128.load(at))));
      v128.store(to, f32x4.add(v128.load(to, 16), f32x4.mul(sum, v128.load(at, 16))), 16);
      v128.store(to, f32x4.add(v128.load(to, 32), f32x4.mul(sum, v128.load(at, 32))), 32);
      v128.store(to, f32x4.add(v128.load(to, 48), f32x4.mul(sum, v128.load(at, 48))), 48);
      v128.store(to, f32x4.add(v128.load(to, 64), f32x4.mul(sum, v128.load(at, 64))), 64);
    }
  }
}
