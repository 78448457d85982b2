import { range } from '../../arrays.ts';
import { workspace } from '../../kernels/workspace.ts';
import { UNDEFINED, type Value } from './table.ts';
import type { Tallier } from './tallies.ts';

/** For tables of one size without fuzzy values, 64 positions at a time. Each table replaces the one before. */
export function crispTalliers(size: number, width: number): (rows: readonly (readonly Value[])[]) => Tallier {
  const words = Math.ceil(width / 64);
  const { tallyRow, planes, out } = workspace({ planes: 3 * words * size, out: 6 * size });
  const bits = new Int32Array(planes.buffer, planes.byteOffset, 2 * planes.length);
  const [defined, opposed, lopsided, lean, bothUndefined, bothMinus] = range(6).map((k) =>
    out.subarray(k * size, (k + 1) * size),
  );
  const tallies = {
    defined,
    opposed,
    lopsided,
    lean,
    bothUndefined,
    bothMinus,
    consistency: defined,
    muljacic: opposed,
  };
  return (rows) => {
    bits.fill(0);
    rows.forEach((values, row) => {
      for (let column = 0; column < width; column++) {
        const value = values[column];
        const at = 6 * words * row + (column >> 5);
        if (value === 1) bits[at] |= 1 << column;
        if (value !== null) bits[at + (value === UNDEFINED ? 4 : 2) * words] |= 1 << column;
      }
    });
    return (row) => {
      tallyRow(planes.byteOffset, words, size, row, out.byteOffset);
      return tallies;
    };
  };
}
