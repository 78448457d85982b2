// A language is three bit planes of `words` 64-bit words: where it is +, where defined, and where undefined.

/** Writes language i's tallies against each later one into six arrays of `size` doubles at `out`. */
export function tallyRow(planes: usize, words: usize, size: usize, i: usize, out: usize): void {
  const plane = words * 8;
  const array = size * 8;
  const x = planes + i * 3 * plane;
  let xUndefined: u64 = 0;
  for (let k: usize = 0; k < plane; k += 8) xUndefined |= load<u64>(x + 2 * plane + k);
  for (let j = i + 1; j < size; j++) {
    const y = planes + j * 3 * plane;
    let defined: u64 = 0;
    let opposed: u64 = 0;
    let bothMinus: u64 = 0;
    let anyUndefined = xUndefined;
    for (let k: usize = 0; k < plane; k += 8) {
      const both = load<u64>(x + plane + k) & load<u64>(y + plane + k);
      defined += popcnt(both);
      opposed += popcnt(both & (load<u64>(x + k) ^ load<u64>(y + k)));
      bothMinus += popcnt(both & ~(load<u64>(x + k) | load<u64>(y + k)));
      anyUndefined |= load<u64>(y + 2 * plane + k);
    }
    let lopsided: u64 = 0;
    let bothUndefined: u64 = 0;
    for (let k: usize = 0; anyUndefined && k < plane; k += 8) {
      const xu = load<u64>(x + 2 * plane + k);
      const yu = load<u64>(y + 2 * plane + k);
      lopsided += popcnt((xu & load<u64>(y + plane + k)) | (yu & load<u64>(x + plane + k)));
      bothUndefined += popcnt(xu & yu);
    }
    const at = out + j * 8;
    store<f64>(at, <i32>defined);
    store<f64>(at + array, <i32>opposed);
    store<f64>(at + 2 * array, <i32>lopsided);
    store<f64>(at + 3 * array, 0.5 * <i32>lopsided);
    store<f64>(at + 4 * array, <i32>bothUndefined);
    store<f64>(at + 5 * array, <i32>bothMinus);
  }
}
