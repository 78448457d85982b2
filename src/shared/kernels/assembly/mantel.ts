/**
 * The sum over i < j of x[order[i]][order[j]] × y[i][j], in single precision, since memory sets the pace.
 * `order` holds byte offsets, padded to a multiple of 4. `y` goes four rows at a time: for each column past
 * the first of them, their four values, zero where the column isn't past the row.
 */
export function permutedProducts(x: usize, y: usize, order: usize, n: usize): f64 {
  let total: f64 = 0;
  const end = order + n * 4;
  for (let top = order; top + 4 < end; top += 16) {
    const a = x + load<usize>(top) * n;
    const b = x + load<usize>(top, 4) * n;
    const c = x + load<usize>(top, 8) * n;
    const d = x + load<usize>(top, 12) * n;
    let sums = f32x4.splat(0);
    for (let at = top + 4; at < end; at += 4, y += 16) {
      const column = load<usize>(at);
      const low = v128.load32_lane(b + column, v128.load32_zero(a + column), 1);
      const high = v128.load32_lane(d + column, v128.load32_zero(c + column), 1);
      sums = f32x4.add(sums, f32x4.mul(v128.shuffle<f64>(low, high, 0, 2), v128.load(y)));
    }
    total +=
      <f64>f32x4.extract_lane(sums, 0) +
      f32x4.extract_lane(sums, 1) +
      f32x4.extract_lane(sums, 2) +
      f32x4.extract_lane(sums, 3);
  }
  return total;
}
