import { distancesAbove, type DistanceMatrix } from '../../analysis/matrices/matrix.ts';
import { transliterate } from '../text/letters.ts';

export interface NgramSettings {
  /** The lengths counted, from the first to the second. Their distances are averaged. */
  lengths: [number, number];
}

/** Each n-gram's count, under its letters as a number in base 27. */
export type Profile = Map<number, number>;

/** The word boundary is the 27th letter. */
const BASE = 27;

/** A text's words in a-z, each followed by a line feed. An apostrophe doesn't end a word. */
export const wordsOf = (text: string): string =>
  transliterate(text.replace(/[^\p{L}\p{M}'’]+/gu, '\n')).lines;

/** Counts within words, with a boundary at each end. A word too short for one n-gram counts as a whole. */
function ngramProfile(words: string, n: number): Profile {
  const profile: Profile = new Map();
  const modulus = BASE ** n;
  let [gram, length] = [0, 1];
  for (let at = 0; at < words.length; at++) {
    const letter = Math.max(0, words.charCodeAt(at) - 96);
    gram = (gram * BASE + letter) % modulus;
    if (++length >= n || letter === 0) profile.set(gram, (profile.get(gram) ?? 0) + 1);
    if (letter === 0) [gram, length] = [0, 1];
  }
  return profile;
}

/**
 * Adds each pair's Bhattacharyya distance, -ln of the sum of √(pq) over n-grams, times `weight`, above the
 * diagonal. Going by n-gram and not by pair, the work follows what the languages share.
 */
function addBhattacharyya(out: Float64Array, texts: string[], n: number, weight: number): void {
  const size = texts.length;
  /** By n-gram: a row and its √p, for each language that has it. */
  const holders = new Map<number, number[]>();
  const totals = texts.map((words, row) => {
    const profile = ngramProfile(words, n);
    let total = 0;
    for (const count of profile.values()) total += count;
    for (const [gram, count] of profile) {
      if (!holders.has(gram)) holders.set(gram, []);
      holders.get(gram)!.push(row, Math.sqrt(count / total));
    }
    return total;
  });
  const overlaps = new Float64Array(size * size);
  // In a fixed order, so that the rounding doesn't depend on the order of the rows.
  for (const gram of Uint32Array.from(holders.keys()).sort()) {
    const list = holders.get(gram)!;
    for (let a = 0; a < list.length; a += 2) {
      for (let b = a + 2; b < list.length; b += 2)
        overlaps[list[a] * size + list[b]] += list[a + 1] * list[b + 1];
    }
  }
  for (let i = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++) {
      // Two texts that share nothing are taken to share half an n-gram.
      const overlap = Math.max(overlaps[i * size + j], 0.5 / Math.sqrt(totals[i] * totals[j]));
      out[i * size + j] += weight * Math.max(0, -Math.log(overlap));
    }
  }
}

/** `texts` come from wordsOf. */
export const ngramDistances = (
  labels: string[],
  texts: string[],
  { lengths: [from, to] }: NgramSettings,
): DistanceMatrix =>
  distancesAbove(labels, (values) => {
    for (let n = from; n <= to; n++) addBhattacharyya(values, texts, n, 1 / (to - from + 1));
  });
