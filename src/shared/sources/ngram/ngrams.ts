import { distancesAbove, type DistanceMatrix } from '../../analysis/matrices/matrix.ts';
import { range } from '../../arrays.ts';
import { countNgrams, totalsOf, type NgramCounts } from './counts.ts';
import type { NgramMethod } from './method.ts';
import { FORMS, respell, SPELLINGS, type FormName, type Spelling } from './spellings.ts';
import { spellTexts, type NgramText } from './words.ts';

export type NgramSettings = Pick<NgramMethod, 'lengths' | 'spelling'>;

/** All that the distances rest on: the counts for each form of the spelling, and each length. */
export interface NgramProfiles {
  labels: string[];
  spelling: Spelling;
  alphabet: string;
  /** `texts` are in the part's form. */
  parts: (NgramCounts & { form: FormName; texts: Uint16Array[] })[];
}

export function ngramProfiles(
  labels: string[],
  texts: Iterable<NgramText>,
  { lengths: [from, to], spelling }: NgramSettings,
  forms = SPELLINGS[spelling ?? 'letters'].forms,
): NgramProfiles {
  const { alphabet, symbols } = spellTexts(texts, spelling);
  const parts = forms.flatMap((form) => {
    const texts = symbols.map((text) => respell(text, FORMS[form]));
    return range(to - from + 1).map((k) => ({
      form,
      texts,
      ...countNgrams(texts, alphabet.length, from + k),
    }));
  });
  return { labels, spelling: spelling ?? 'letters', alphabet, parts };
}

/**
 * A pair's distance from its overlap, the sum of √(pq) over n-grams: Bhattacharyya's -ln for `letters`, and else
 * the squared Hellinger distance, which doesn't magnify the chance differences between overlaps near zero.
 */
export const fromOverlap = (overlap: number, spelling: Spelling): number =>
  Math.max(0, spelling === 'letters' ? -Math.log(overlap) : 1 - overlap);

/** Two texts that share nothing are taken to share half an n-gram. */
export const leastOverlap = (first: number, second: number): number =>
  0.5 / Math.sqrt(Math.max(1, first * second));

/** Going by n-gram and not by pair, the work follows what the languages share. */
function addDistances(
  out: Float64Array,
  part: NgramCounts,
  { labels, parts, spelling }: NgramProfiles,
): void {
  const size = labels.length;
  const { starts, rows } = part;
  const totals = totalsOf(part, size);
  const roots = new Float64Array(rows.length);
  for (let k = 0; k < rows.length; k++) roots[k] = Math.sqrt(part.counts[k] / (totals[rows[k]] || 1));
  const overlaps = new Float64Array(size * size);
  for (let gram = 1; gram < starts.length; gram++) {
    for (let a = starts[gram - 1], end = starts[gram]; a < end; a++) {
      const offset = rows[a] * size;
      const root = roots[a];
      for (let b = a + 1; b < end; b++) overlaps[offset + rows[b]] += root * roots[b];
    }
  }
  for (let i = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++) {
      const overlap = Math.max(overlaps[i * size + j], leastOverlap(totals[i], totals[j]));
      out[i * size + j] += (1 / parts.length) * fromOverlap(overlap, spelling);
    }
  }
}

/**
 * Divides each distance above the diagonal by the geometric mean of its two languages' remoteness: a language's
 * mean distance to the farther half of the others. A text that is short or oddly spelt is far from everything,
 * and would otherwise join its relatives late. It is local scaling (Zelnik-Manor & Perona 2004), with the scale
 * taken from the least related, as LDND takes it from unrelated words. `letters` are left as they are.
 */
export function scaleByRemoteness(
  values: Float64Array,
  { labels, spelling }: Pick<NgramProfiles, 'labels' | 'spelling'>,
): Float64Array {
  if (spelling === 'letters') return values;
  const size = labels.length;
  const row = new Float64Array(size);
  const remoteness = labels.map((_, i) => {
    for (let j = 0; j < size; j++) row[j] = i === j ? 0 : values[Math.min(i, j) * size + Math.max(i, j)];
    const farther = row.sort().subarray((size + 1) >> 1);
    return farther.reduce((total, distance) => total + distance) / farther.length;
  });
  // Summed in order of size, so that the order of the texts changes nothing.
  const typical =
    Float64Array.from(remoteness)
      .sort()
      .reduce((total, one) => total + one) / size;
  for (let i = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++)
      if (values[i * size + j] > 0)
        values[i * size + j] *= typical / Math.sqrt(remoteness[i] * remoteness[j]);
  }
  return values;
}

/** The mean over the parts, above the diagonal. These don't depend on the other languages. */
export function unscaledDistances(profiles: NgramProfiles): Float64Array {
  const values = new Float64Array(profiles.labels.length ** 2);
  for (const part of profiles.parts) addDistances(values, part, profiles);
  return values;
}

export const ngramDistances = (profiles: NgramProfiles): DistanceMatrix =>
  distancesAbove(profiles.labels, (values) =>
    values.set(scaleByRemoteness(unscaledDistances(profiles), profiles)),
  );
