/**
 * Writes |x - z| for each cell of a table to `gaps`, and each row's sum of them to `totals`. An unknown cell
 * is NaN, and gives 0. Rows are padded to a multiple of four.
 */
export function gapsToPivot(
  cells: usize,
  rows: usize,
  width: usize,
  pivot: usize,
  gaps: usize,
  totals: usize,
): void {
  const zero = f64x2.splat(0);
  for (let row: usize = 0; row < rows; row++) {
    let low = zero;
    let high = zero;
    for (let at = pivot; at < pivot + width * 8; at += 32, cells += 32, gaps += 32) {
      const a = f64x2.pmax(zero, f64x2.abs(f64x2.sub(v128.load(cells), v128.load(at))));
      const b = f64x2.pmax(zero, f64x2.abs(f64x2.sub(v128.load(cells, 16), v128.load(at, 16))));
      v128.store(gaps, a);
      v128.store(gaps, b, 16);
      low = f64x2.add(low, a);
      high = f64x2.add(high, b);
    }
    low = f64x2.add(low, high);
    store<f64>(totals + row * 8, f64x2.extract_lane(low, 0) + f64x2.extract_lane(low, 1));
  }
}
