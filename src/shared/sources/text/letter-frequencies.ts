// The networks are nearly linear, so their d' follows the difference between two texts' letter frequencies.
import { errorsToDistances } from '../../analysis/matrices/error-distance.ts';
import type { ErrorDistance, ErrorMatrix } from '../../analysis/matrices/error-distance.ts';
import { upperTail } from '../../analysis/matrices/probit.ts';
import type { Support } from '../../analysis/trees/clade-tally.ts';
import type { Dendrogram } from '../../analysis/trees/dendrogram.ts';
import { sum } from '../../arrays.ts';
import { alphabetOf, type LetterCounts } from './alphabet.ts';
import { letterWeights, tallyReplicates, type Replicates } from './replicates.ts';

export interface LetterFrequencies {
  letters: string[];
  /** By text and letter. A text's shares add up to 1. */
  shares: number[][];
}

export function letterFrequencies(texts: LetterCounts[]): LetterFrequencies {
  const letters = [...alphabetOf(texts.map(({ alphabet }) => alphabet))];
  const shares = texts.map(({ alphabet, frequencies }) => {
    const total = sum(frequencies);
    return letters.map((letter) => (frequencies[alphabet.indexOf(letter)] ?? 0) / total);
  });
  return { letters, shares };
}

/** What one letter adds to the difference between two texts: its term of the χ² distance. */
export const contrast = (p: number, q: number): number => (p === q ? 0 : (p - q) ** 2 / (p + q));

export interface LetterResampling extends Replicates {
  errors: ErrorMatrix;
  frequencies: LetterFrequencies;
  distance: ErrorDistance;
}

/** So many replicates share the work of a pair's contrasts. */
const LANES = 20;

/** At pair × LANES + lane: by what the lane's weights scale the root of the pair's χ² distance. */
function scalesOf(shares: number[][], weights: Float64Array[]): Float64Array {
  const n = shares.length;
  const scales = new Float64Array(((n * (n - 1)) / 2) * LANES);
  for (let i = 0, at = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++, at += LANES) {
      let plain = 0;
      for (let letter = 0; letter < weights.length; letter++) {
        const term = contrast(shares[i][letter], shares[j][letter]);
        const weight = weights[letter];
        plain += term;
        for (let lane = 0; lane < LANES; lane++) scales[at + lane] += term * weight[lane];
      }
      for (let k = at; k < at + LANES; k++) scales[k] = plain ? Math.sqrt(scales[k] / plain) : 1;
    }
  }
  return scales;
}

/**
 * Support from reweighting the letters, alike in all languages. Nothing is retrained: a pair's d' is scaled as
 * the weights scale the root of its χ² distance. It costs pairs × letters for each replicate.
 */
export function resampleLetters(plan: LetterResampling, tree: Dendrogram): Support {
  const { letters, shares } = plan.frequencies;
  const n = shares.length;
  const dprimes = errorsToDistances(plan.errors, 'dprime').values;
  const weights = letters.map((letter) =>
    letterWeights(letter, { ...plan, replicates: plan.replicates + LANES }),
  );
  let scales: Float64Array;
  const values = new Float64Array(n * n);
  // A floor would tie the distant pairs, and the same labels would win the ties in every replicate.
  const unfloored = { ...plan.errors, independent: shares.map(() => 1e100) };
  return tallyReplicates(plan, tree, (replicate) => {
    const lane = replicate % LANES;
    if (lane === 0)
      scales = scalesOf(
        shares,
        weights.map((all) => all.subarray(replicate, replicate + LANES)),
      );
    for (let i = 0, pair = 0; i < n; i++)
      for (let j = i + 1; j < n; j++) values[i * n + j] = dprimes[i * n + j] * scales[pair++ * LANES + lane];
    if (plan.distance === 'dprime') return values;
    for (let i = 0; i < n; i++)
      for (let j = i + 1; j < n; j++)
        values[j * n + i] = values[i * n + j] = upperTail(values[i * n + j] / 2);
    return errorsToDistances({ ...unfloored, values }, plan.distance).values;
  });
}
