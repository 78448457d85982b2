function total(v: v128): f64 {
  return (
    <f64>f32x4.extract_lane(v, 0) +
    <f64>f32x4.extract_lane(v, 1) +
    <f64>f32x4.extract_lane(v, 2) +
    <f64>f32x4.extract_lane(v, 3)
  );
}

/**
 * For each of `rows` rows of `width` floats (a multiple of 4), the weighted sum of those that are not negative, and the
 * sum of their weights, as two doubles.
 */
export function weighRows(cells: usize, rows: usize, width: usize, weights: usize, out: usize): void {
  const zero = f32x4.splat(0);
  for (const end = out + 16 * rows; out < end; out += 16) {
    let sum = zero;
    let count = zero;
    for (let at: usize = 0; at < 4 * width; at += 16, cells += 16) {
      const cell = v128.load(cells);
      const weight = v128.and(v128.load(weights + at), f32x4.ge(cell, zero));
      sum = f32x4.add(sum, f32x4.mul(cell, weight));
      count = f32x4.add(count, weight);
    }
    store<f64>(out, total(sum));
    store<f64>(out, total(count), 8);
  }
}
