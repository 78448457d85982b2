// The sums of sources/syntax/feature-sums.ts. A term is two doubles, and places are counted in bytes.

/**
 * Writes to `sums` what language i and each later one add to a pair that has every feature's commonest state.
 * Rows must come from last to first, since each joins the lists that the next one reads.
 *
 * A feature takes 32 bytes at `features`: its weight (a double); then, as integers, its place in a row of
 * `states`, its table of terms, the size of a row of that table, and the end and start of its list of the
 * later languages that lack the commonest state. `own` has what each language adds whatever its partner.
 */
export function sumRow(
  i: usize,
  size: usize,
  states: usize,
  features: usize,
  count: usize,
  own: usize,
  sums: usize,
): void {
  const from = (i + 1) << 4;
  memory.copy(sums + from, own + from, (size << 4) - from);
  let alone = f64x2.splat(0);
  for (let feature = features; feature < features + (count << 5); feature += 32) {
    const state = <usize>load<u16>(states + load<usize>(feature, 8));
    if (!state) continue;
    const weight = v128.load64_splat(feature);
    const terms = load<usize>(feature, 12) + state * load<usize>(feature, 16);
    const end = load<usize>(feature, 20);
    alone = f64x2.add(alone, f64x2.mul(weight, v128.load(terms)));
    for (let at = load<usize>(feature, 24); at < end; at += 4) {
      const sum = sums + ((<usize>load<u16>(at)) << 4);
      const term = v128.load(terms + <usize>load<u16>(at, 2));
      v128.store(sum, f64x2.add(v128.load(sum), f64x2.mul(weight, term)));
    }
    store<u16>(end, <u16>i);
    store<u16>(end, <u16>(state << 4), 2);
    store<usize>(feature, end + 4, 20);
  }
  v128.store(own + (i << 4), alone);
}
