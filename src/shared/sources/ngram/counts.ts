import { InputError } from '../../errors.ts';
import { formatCount } from '../../wording.ts';

/** The n-grams of one length in all texts. Holders k, from `starts[g]` up to `starts[g + 1]`, have n-gram g. */
export interface NgramCounts {
  n: number;
  /** Its symbols as the digits of a number, in ascending order. */
  codes: Float64Array;
  starts: Uint32Array;
  /** By holder: its text, in ascending order within an n-gram, and its count. */
  rows: Uint32Array;
  counts: Float64Array;
}

/** Up to so many possible n-grams, each has its own counter, which is several times faster than a map. */
const DENSE = 2 ** 20;

/** Counts within words, with a boundary at each end. A word too short for one n-gram counts as a whole. */
export function forNgrams(
  symbols: Uint16Array,
  base: number,
  n: number,
  visit: (code: number, end: number) => void,
): void {
  const leaving = base ** (n - 1);
  for (let at = 0, code = 0, length = 1; at < symbols.length; at++) {
    const symbol = symbols[at];
    if (length > n) code -= symbols[at - n] * leaving;
    code = code * base + symbol;
    if (++length >= n || symbol === 0) visit(code, at);
    if (symbol === 0) {
      code = 0;
      length = 1;
    }
  }
}

/** Gives each n-gram a small number. */
export function numbering(possible: number): { idOf(code: number): number; codeOf(id: number): number } {
  if (possible <= DENSE) return { idOf: (code) => code, codeOf: (id) => id };
  const ids = new Map<number, number>();
  const codes: number[] = [];
  return {
    idOf: (code) => ids.get(code) ?? (ids.set(code, codes.length), codes.push(code) - 1),
    codeOf: (id) => codes[id],
  };
}

export function countNgrams(texts: Uint16Array[], base: number, n: number): NgramCounts {
  if (base ** n > Number.MAX_SAFE_INTEGER) {
    throw new InputError(
      `These texts have ${formatCount(base - 1)} different letters, too many for runs of ${n}. Count shorter n-grams.`,
    );
  }
  const { idOf, codeOf } = numbering(base ** n);
  const most = base ** n <= DENSE ? base ** n : texts.reduce((total, { length }) => total + length, 0);
  const [counters, holders] = [new Uint32Array(most), new Uint32Array(most)];
  const all: number[] = [];
  const profiles = texts.map((symbols) => {
    const found: number[] = [];
    forNgrams(symbols, base, n, (code) => {
      const id = idOf(code);
      if (counters[id]++ === 0) found.push(id);
    });
    const profile = new Uint32Array(2 * found.length);
    found.forEach((id, k) => {
      profile[2 * k] = id;
      profile[2 * k + 1] = counters[id];
      counters[id] = 0;
      if (holders[id]++ === 0) all.push(codeOf(id));
    });
    return profile;
  });
  // In a fixed order, so that the rounding of sums doesn't depend on the order of the texts.
  const codes = Float64Array.from(all).sort();
  const starts = new Uint32Array(codes.length + 1);
  const next = counters;
  codes.forEach((code, gram) => (starts[gram + 1] = (next[idOf(code)] = starts[gram]) + holders[idOf(code)]));
  const [rows, counts] = [new Uint32Array(starts[codes.length]), new Float64Array(starts[codes.length])];
  profiles.forEach((profile, row) => {
    for (let k = 0; k < profile.length; k += 2) {
      const holder = next[profile[k]]++;
      rows[holder] = row;
      counts[holder] = profile[k + 1];
    }
  });
  return { n, codes, starts, rows, counts };
}

/** How many n-grams each of `size` texts has. */
export function totalsOf({ rows, counts }: NgramCounts, size: number): Float64Array {
  const totals = new Float64Array(size);
  for (let k = 0; k < rows.length; k++) totals[rows[k]] += counts[k];
  return totals;
}

/** An n-gram's symbols, without the padding before a short word. */
export function symbolsOf(code: number, base: number, n: number): number[] {
  const symbols: number[] = [];
  for (; symbols.length < n; code = Math.floor(code / base)) {
    symbols.unshift(code % base);
    if (symbols.length > 1 && symbols[0] === 0) break;
  }
  return symbols;
}
