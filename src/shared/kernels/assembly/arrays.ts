// Raw memory as arrays of doubles and of indices.

export function get(array: usize, index: usize): f64 {
  return load<f64>(array + (index << 3));
}

export function put(array: usize, index: usize, value: f64): void {
  store<f64>(array + (index << 3), value);
}

export function getIndex(array: usize, index: usize): usize {
  return load<usize>(array + (index << 2));
}

export function putIndex(array: usize, index: usize, value: usize): void {
  store<usize>(array + (index << 2), value);
}

/** The least of the doubles from `from` up to `to`. */
export function leastOf(array: usize, from: usize, to: usize): f64 {
  let a = f64x2.splat(Infinity);
  let b = a;
  for (; from + 4 <= to; from += 4) {
    a = f64x2.pmin(a, v128.load(array + (from << 3)));
    b = f64x2.pmin(b, v128.load(array + (from << 3), 16));
  }
  a = f64x2.pmin(a, b);
  let least = f64x2.extract_lane(f64x2.pmin(a, v128.shuffle<f64>(a, a, 1, 0)), 0);
  for (; from < to; from++) if (get(array, from) < least) least = get(array, from);
  return least;
}

/** The first place from `from` on whose double is at most `limit`. There must be one. */
export function firstAtMost(array: usize, from: usize, limit: f64): usize {
  const limits = f64x2.splat(limit);
  while (!v128.any_true(f64x2.le(v128.load(array + (from << 3)), limits))) from += 2;
  return get(array, from) <= limit ? from : from + 1;
}
