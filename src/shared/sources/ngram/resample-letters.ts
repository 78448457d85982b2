import type { Support } from '../../analysis/trees/clade-tally.ts';
import type { Dendrogram } from '../../analysis/trees/dendrogram.ts';
import { sum } from '../../arrays.ts';
import { workspace } from '../../kernels/workspace.ts';
import { letterWeights, tallyReplicates, type Replicates } from '../text/replicates.ts';
import { symbolsOf, totalsOf, type NgramCounts } from './counts.ts';
import { fromOverlap, leastOverlap, scaleByRemoteness, type NgramProfiles } from './ngrams.ts';
import { FORMS, type Form } from './spellings.ts';

/** N-grams with the same letters in any order have the same weight, so their overlaps are summed first. */
function anagrams({ codes, n }: NgramCounts, base: number): { symbols: number[]; grams: number[] }[] {
  const groups = new Map<number, { symbols: number[]; grams: number[] }>();
  codes.forEach((code, gram) => {
    const symbols = symbolsOf(code, base, n);
    for (let a = 1; a < symbols.length; a++)
      for (let b = a; b > 0 && symbols[b] < symbols[b - 1]; b--)
        [symbols[b], symbols[b - 1]] = [symbols[b - 1], symbols[b]];
    // A short word has both boundaries and fewer letters, so only the sign is needed to keep its key apart.
    const key = symbols.reduce((total, symbol) => total * base + symbol, 0) * (symbols.length < n ? -1 : 1);
    const group = groups.get(key);
    if (group) group.grams.push(gram);
    else groups.set(key, { symbols, grams: [gram] });
  });
  return [...groups.values()];
}

const indicesIn = ({ buffer, byteOffset, length }: Float64Array): Uint32Array =>
  new Uint32Array(buffer, byteOffset, 2 * length);
const singlesIn = ({ buffer, byteOffset, length }: Float64Array): Float32Array =>
  new Float32Array(buffer, byteOffset, 2 * length);

/** Where pair i <= j stands among the pairs. */
const placeOf = (i: number, j: number): number => (j * (j + 1)) / 2 + i;

/** At place × lanes + lane: the pair's sum of √(count × count), each n-gram weighted as that lane has it. */
function weightedOverlaps(part: NgramCounts, size: number, bySymbol: Float32Array[]): Float32Array {
  const lanes = bySymbol[0].length;
  const half = (length: number): number => Math.ceil(length / 2) + 1;
  const space = workspace({
    starts: half(part.starts.length),
    rows: half(part.rows.length),
    roots: part.rows.length,
    grams: half(part.codes.length),
    sums: size * size,
    touched: half(size * size),
    places: half(size * size),
    weights: half(lanes),
    totals: half(placeOf(0, size) * lanes),
  });
  const { starts, rows, roots, grams, sums, touched, places, weights, totals } = space;
  indicesIn(starts).set(part.starts);
  indicesIn(rows).set(part.rows);
  for (let k = 0; k < roots.length; k++) roots[k] = Math.sqrt(part.counts[k]);
  const [place, group, weight] = [indicesIn(places), indicesIn(grams), singlesIn(weights)];
  for (let i = 0; i < size; i++) for (let j = i; j < size; j++) place[i * size + j] = placeOf(i, j);
  for (const { symbols, grams: members } of anagrams(part, bySymbol.length)) {
    group.set(members);
    weight.fill(1);
    for (const symbol of symbols) {
      const factors = bySymbol[symbol];
      for (let lane = 0; lane < lanes; lane++) weight[lane] *= factors[lane];
    }
    const count = space.addOverlaps(
      starts.byteOffset,
      rows.byteOffset,
      roots.byteOffset,
      grams.byteOffset,
      members.length,
      size,
      sums.byteOffset,
      touched.byteOffset,
    );
    space.spreadOverlaps(
      sums.byteOffset,
      touched.byteOffset,
      count,
      places.byteOffset,
      weights.byteOffset,
      lanes,
      totals.byteOffset,
    );
  }
  return singlesIn(totals);
}

/** Letters that a form writes as one weigh their mean. The end of a word is no letter, and keeps its weight. */
const mergedWeights = (bySymbol: Float32Array[], alphabet: string, form: Form | null): Float32Array[] =>
  bySymbol.map((weights, symbol) => {
    if (symbol === 0) return weights.map(() => 1);
    const group = form?.merged.split(' ').find((letters) => letters[0] === alphabet[symbol]);
    const members = [...(group ?? alphabet[symbol])].map((letter) => bySymbol[alphabet.indexOf(letter)]);
    return weights.map((_, lane) => sum(members.map((member) => member[lane])) / members.length);
  });

/** The kernel takes replicates in multiples of this. */
const STEP = 20;
/** Of the distances of the replicates that are worked out together. */
const MOST_VALUES = 2 ** 24;

/** The distances of several replicates, at place × lanes + lane. */
function weightedDistances(profiles: NgramProfiles, bySymbol: Float32Array[]): Float32Array {
  const { labels, parts, spelling } = profiles;
  const [size, lanes] = [labels.length, bySymbol[0].length];
  const distances = new Float32Array(placeOf(0, size) * lanes);
  for (const part of parts) {
    const overlaps = weightedOverlaps(
      part,
      size,
      mergedWeights(bySymbol, profiles.alphabet, FORMS[part.form]),
    );
    const totals = totalsOf(part, size);
    for (let j = 0; j < size; j++) {
      for (let i = 0; i < j; i++) {
        const [pair, first, second] = [placeOf(i, j) * lanes, placeOf(i, i) * lanes, placeOf(j, j) * lanes];
        const least = leastOverlap(totals[i], totals[j]);
        for (let lane = 0; lane < lanes; lane++) {
          const overlap = overlaps[pair + lane] / Math.sqrt(overlaps[first + lane] * overlaps[second + lane]);
          distances[pair + lane] += fromOverlap(overlap > least ? overlap : least, spelling) / parts.length;
        }
      }
    }
  }
  return distances;
}

/** Each replicate's distances in turn, with every n-gram's count multiplied by the weights of its letters. */
export function letterReplicates(
  profiles: NgramProfiles,
  plan: Replicates,
): (replicate: number) => Float64Array {
  const size = profiles.labels.length;
  const steps = Math.min(
    5,
    Math.ceil(plan.replicates / STEP),
    Math.ceil(MOST_VALUES / placeOf(0, size) / STEP),
  );
  const lanes = STEP * steps;
  const weights = [...profiles.alphabet].map((letter) =>
    Float32Array.from(letterWeights(letter, { ...plan, replicates: plan.replicates + lanes })),
  );
  const values = new Float64Array(size * size);
  let batch: Float32Array;
  return (replicate) => {
    const lane = replicate % lanes;
    if (lane === 0)
      batch = weightedDistances(
        profiles,
        weights.map((all) => all.subarray(replicate, replicate + lanes)),
      );
    for (let j = 0; j < size; j++)
      for (let i = 0; i < j; i++) values[i * size + j] = batch[placeOf(i, j) * lanes + lane];
    return scaleByRemoteness(values, profiles);
  };
}

/** Support from reweighting the letters, alike in all languages. It costs some ten times what the distances did. */
export const resampleNgramLetters = (profiles: NgramProfiles, plan: Replicates, tree: Dendrogram): Support =>
  tallyReplicates(plan, tree, letterReplicates(profiles, plan));
