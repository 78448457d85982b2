import { inputs, width } from './layout';

export { seat, trainAbreast, unseat, validateAbreast } from './abreast';
export { configure } from './layout';
export { storeConstants } from './math';
export { trainSingle, validateSingle } from './single';
export { trainTiled, validateTiled } from './tiled';

/**
 * Spells out samples as the byte offsets of their rows of weights, in the order of use, so that an epoch
 * reads memory straight through. `sources` holds the address of each sample's symbols.
 */
export function spellOut(
  sources: usize,
  samples: usize,
  length: usize,
  alphabet: u32,
  rowShift: u32,
  letters: usize,
): void {
  const firstRows = i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(alphabet));
  const advance = i32x4.splat(4 * alphabet);
  for (let s: usize = 0; s < samples; s++) {
    const symbols = load<usize>(sources + 4 * s);
    const out = letters + 4 * width * s;
    let rows = firstRows;
    for (let k: usize = 0; k < length; k += 4) {
      v128.store(out + 4 * k, i32x4.shl(i32x4.add(v128.load16x4_u(symbols + 2 * k), rows), rowShift));
      rows = i32x4.add(rows, advance);
    }
    for (let k = length; k < width; k++) store<u32>(out + 4 * k, (<u32>inputs) << rowShift);
  }
}
