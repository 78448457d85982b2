/** The mean above the diagonal of a square array, and the root of the squared deviations from it there. */
export function spread(values: Float64Array, size: number): { mean: number; norm: number } {
  let [total, squares] = [0, 0];
  for (let i = 0; i < size; i++) for (let j = i + 1; j < size; j++) total += values[i * size + j];
  const mean = total / ((size * (size - 1)) / 2);
  for (let i = 0; i < size; i++)
    for (let j = i + 1; j < size; j++) squares += (values[i * size + j] - mean) ** 2;
  // What rounding leaves of a constant is no spread.
  return { mean, norm: Math.sqrt(squares) > 1e-12 * size * Math.abs(mean) ? Math.sqrt(squares) : 0 };
}

/** Pearson's r over the pairs above the diagonal. Null where either side is constant. */
export function correlation(xs: Float64Array, ys: Float64Array, size: number): number | null {
  const [x, y] = [spread(xs, size), spread(ys, size)];
  let products = 0;
  for (let i = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++) products += (xs[i * size + j] - x.mean) * (ys[i * size + j] - y.mean);
  }
  return x.norm && y.norm ? products / (x.norm * y.norm) : null;
}
