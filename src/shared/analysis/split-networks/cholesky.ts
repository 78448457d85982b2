/** In four sums, so that each addition needn't wait for the one before. */
function dot(a: Float64Array, b: Float64Array, length: number): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let k = 0;
  for (; k + 4 <= length; k += 4) {
    first += a[k] * b[k];
    second += a[k + 1] * b[k + 1];
    third += a[k + 2] * b[k + 2];
    fourth += a[k + 3] * b[k + 3];
  }
  for (; k < length; k++) first += a[k] * b[k];
  return first + second + third + fourth;
}

/** The Cholesky factor of a Gram matrix that gains and loses a row at a time. */
export class Factor {
  readonly #rows: Float64Array[] = [];

  #forward(values: Float64Array): Float64Array {
    this.#rows.forEach((row, i) => (values[i] = (values[i] - dot(row, values, i)) / row[i]));
    return values;
  }

  /** `products` are with each earlier row, and last with itself. */
  add(products: Float64Array): void {
    const last = this.#rows.length;
    const row = this.#forward(products);
    row[last] = Math.sqrt(row[last] - dot(row, row, last));
    this.#rows.push(row);
  }

  /** Givens rotations make the later rows triangular again. Each row takes those of the rows above it, and then gives its own. */
  remove(index: number): void {
    const rows = this.#rows;
    rows.splice(index, 1);
    const [cos, sin] = [new Float64Array(rows.length), new Float64Array(rows.length)];
    for (let i = index; i < rows.length; i++) {
      const row = rows[i];
      let carried = row[index];
      for (let k = index; k < i; k++) {
        const next = row[k + 1];
        row[k] = cos[k] * carried + sin[k] * next;
        carried = cos[k] * next - sin[k] * carried;
      }
      row[i] = Math.hypot(carried, row[i + 1]);
      cos[i] = carried / row[i];
      sin[i] = row[i + 1] / row[i];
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
