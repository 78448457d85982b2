/**
 * Sums the terms of language `a` with each of the eight from `b` on, over the `count` features listed at `over`.
 * `states` has 16 bits for each of `size` languages, feature by feature. `tables` has two 32-bit numbers for each
 * feature: where its square of terms starts, and its side. A term, like a sum, is two doubles.
 */
export function sumPairTerms(
  states: usize,
  size: usize,
  a: usize,
  b: usize,
  over: usize,
  count: usize,
  tables: usize,
  sums: usize,
): void {
  let s0 = f64x2.splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  let s4 = s0;
  let s5 = s0;
  let s6 = s0;
  let s7 = s0;
  for (const end = over + 4 * count; over < end; over += 4) {
    const feature = load<usize>(over);
    const side = load<usize>(tables + 8 * feature, 4);
    if (side === 0) continue;
    const column = states + 2 * size * feature;
    const row = load<usize>(tables + 8 * feature) + 16 * side * load<u16>(column + 2 * a);
    const others = column + 2 * b;
    s0 = f64x2.add(s0, v128.load(row + 16 * <usize>load<u16>(others, 0)));
    s1 = f64x2.add(s1, v128.load(row + 16 * <usize>load<u16>(others, 2)));
    s2 = f64x2.add(s2, v128.load(row + 16 * <usize>load<u16>(others, 4)));
    s3 = f64x2.add(s3, v128.load(row + 16 * <usize>load<u16>(others, 6)));
    s4 = f64x2.add(s4, v128.load(row + 16 * <usize>load<u16>(others, 8)));
    s5 = f64x2.add(s5, v128.load(row + 16 * <usize>load<u16>(others, 10)));
    s6 = f64x2.add(s6, v128.load(row + 16 * <usize>load<u16>(others, 12)));
    s7 = f64x2.add(s7, v128.load(row + 16 * <usize>load<u16>(others, 14)));
  }
  v128.store(sums, s0, 0);
  v128.store(sums, s1, 16);
  v128.store(sums, s2, 32);
  v128.store(sums, s3, 48);
  v128.store(sums, s4, 64);
  v128.store(sums, s5, 80);
  v128.store(sums, s6, 96);
  v128.store(sums, s7, 112);
}
