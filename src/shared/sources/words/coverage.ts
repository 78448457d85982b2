import { range } from '../../arrays.ts';
import type { Evidence } from './evidence.ts';

/** Which concepts each language has evidence for, as rows of bits. It can be sent to a thread. */
export interface Coverage {
  /** The 32-bit numbers in a row. */
  width: number;
  bits: Int32Array;
  /** By language. */
  counts: number[];
}

export function coverageOf(evidence: Evidence): Coverage {
  const rows: unknown[][][] = 'sets' in evidence ? evidence.sets : evidence.words;
  const width = Math.ceil((rows[0]?.length ?? 0) / 32);
  const bits = new Int32Array(rows.length * width);
  const counts = rows.map((cells, row) => {
    let count = 0;
    cells.forEach(({ length }, concept) => {
      if (length && ++count) bits[row * width + (concept >> 5)] |= 1 << concept;
    });
    return count;
  });
  return { width, bits, counts };
}

export const hasConcept = ({ width, bits }: Coverage, row: number, concept: number): boolean =>
  (bits[row * width + (concept >> 5)] & (1 << concept)) !== 0;

export function conceptsInBoth({ width, bits }: Coverage, a: number, b: number): number {
  let count = 0;
  for (let k = 0; k < width; k++) {
    let both = bits[a * width + k] & bits[b * width + k];
    both -= (both >>> 1) & 0x55555555;
    both = (both & 0x33333333) + ((both >>> 2) & 0x33333333);
    count += Math.imul((both + (both >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

/** A share of 20 concepts has a standard error of up to 0.11, which is about the depth of a branch of a family. */
const ENOUGH = 20;
const FEWEST = 10;

export interface Sparseness {
  /** How many concepts a language needs, and a pair in common. Lists of under 80 concepts need fewer. */
  least: number;
  leastInBoth: number;
  /** The rows with fewer than `least`. */
  sparse: number[];
  /** The further rows without which every pair has enough in common. */
  apart: number[];
}

export function findSparse(coverage: Coverage): Sparseness {
  const { counts } = coverage;
  const fullest = Math.max(1, ...counts);
  const least = Math.ceil(Math.min(ENOUGH, fullest / 2, Math.max(FEWEST, fullest / 4)));
  const leastInBoth = Math.ceil(least / 4);
  const rows = range(counts.length);
  const kept = rows.filter((row) => counts[row] >= least);
  const isApart = (a: number, b: number): boolean => conceptsInBoth(coverage, a, b) < leastInBoth;
  const clashes = new Int32Array(counts.length);
  kept.forEach((a, k) => {
    for (let m = 0; m < k; m++) if (isApart(a, kept[m]) && ++clashes[a]) clashes[kept[m]]++;
  });
  // Greedily: the one with the most such pairs goes first, and of equals the one with the fewest concepts.
  const apart: number[] = [];
  for (
    let left = kept.filter((row) => clashes[row]);
    left.length;
    left = left.filter((row) => clashes[row])
  ) {
    const worst = left.reduce((a, b) => ((clashes[b] - clashes[a] || counts[a] - counts[b]) > 0 ? b : a));
    apart.push(worst);
    for (const row of left) if (isApart(row, worst)) clashes[row]--;
    clashes[worst] = 0;
  }
  return { least, leastInBoth, sparse: rows.filter((row) => counts[row] < least), apart };
}
