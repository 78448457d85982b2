/** Marsaglia's series for the standard normal distribution function, less one half, over its density. */
function centredSeries(x: number): number {
  let total = x;
  for (let term = x, n = 3, previous = NaN; total !== previous; n += 2) {
    previous = total;
    total += term *= (x * x) / n;
  }
  return total;
}

const densityAt = (z: number): number => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);

/** The share of the standard normal distribution above z >= 0. Far out, where the series cancels, Mills's ratio serves. */
export const upperTail = (z: number): number =>
  z < 6 ? 0.5 - densityAt(z) * centredSeries(z) : densityAt(z) / (z + 1 / (z + 2 / (z + 3 / z)));

/** The z with a share `tail` of the standard normal distribution above it, for 0 < tail <= 1/2. */
export function upperProbit(tail: number): number {
  // Newton's method from an upper bound, on the logarithm of the tail, which is concave.
  let z = Math.sqrt(-2 * Math.log(2 * tail));
  for (let round = 0; round < 30; round++) {
    const density = densityAt(z);
    const above = 0.5 - density * centredSeries(z);
    const step = (Math.log(above / tail) * above) / density;
    z += step;
    if (Math.abs(step) < 1e-9) break;
  }
  return Math.max(0, z);
}
