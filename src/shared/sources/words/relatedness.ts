// The permutation test of word lists (Kessler 2001). All the languages of one group have their concepts
// shuffled together, which keeps the likeness within each group, so that their cross pairs don't count as independent.
// It assumes that, length apart, a word's form says nothing of its meaning. A pair of groups costs a comparison for each two words.
import { mean, variance } from 'd3-array';
import type { Group } from '../../analysis/relatedness/groups.ts';
import {
  drawsNeeded,
  pairCount,
  tallyDraws,
  type NullModel,
} from '../../analysis/relatedness/relatedness.ts';
import { range, sum } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { Random } from '../../random.ts';
import { listSome, quote } from '../../wording.ts';
import { coverageOf } from './coverage.ts';
import { evidenceOf, type Evidence } from './evidence.ts';
import { packWords, summerOf } from './levenshtein.ts';
import { usualSettings, WORD_DISTANCES, type WordSettings } from './settings.ts';
import type { WordList } from './word-list.ts';

const SHUFFLES = 9999;
const SHOWN_SHUFFLES = 20_000;
/** A shuffle is used this often, turned on by one concept each time. Each turn is itself a random order. */
const TURNS = 8;
/** The fewest concepts that are shuffled among themselves, unless the list has fewer. */
const BAND = 15;
/** Comparisons of words, with 50 for each cell of a pair's table of concepts. */
const MOST_WORK = 2e10;

type Words = Extract<Evidence, { words: unknown }>;

/** By a concept of the first group and one of the second, the sum over their languages' pairs of the words' distance. */
function crossSums({ words, codes }: Words, sides: number[][]): (first: number, second: number) => number {
  const [concepts, most] = [words[0].length, Math.max(...sides.map(({ length }) => length))];
  // The kernel compares languages, so each group's concepts stand in as those.
  const turned = sides.flatMap((rows) =>
    range(concepts).map((concept) => range(most).map((k) => words[rows[k]]?.[concept] ?? [])),
  );
  const coverage = { width: 0, bits: new Int32Array(), counts: [] };
  const { sums, add } = summerOf(packWords(turned, codes, coverage), concepts);
  add(most, 0, concepts);
  return (first, second) => sums[(2 * first + 1) * concepts + second];
}

/**
 * The concepts in order of the length of one group's words, cut into bands. Words such as "in" and "and" are short
 * everywhere, so shuffling them among long ones would make any two lists look alike.
 */
function bandsOf({ words }: Words, sides: number[][], shared: number[]): number[][] {
  const [lengths] = sides
    .map(
      (rows) =>
        new Map(
          shared.map((concept) => [
            concept,
            mean(
              rows.flatMap((row) => words[row][concept]),
              ({ length }) => length,
            )!,
          ]),
        ),
    )
    .sort((a, b) => variance(b.values())! - variance(a.values())!);
  const sorted = shared.toSorted((a, b) => lengths.get(a)! - lengths.get(b)!);
  const bands = Math.max(1, Math.floor(shared.length / BAND));
  const edge = (band: number): number => Math.round((band * shared.length) / bands);
  return range(bands).map((band) => sorted.slice(edge(band), edge(band + 1)));
}

/** The pooled distance of two groups, and a function that gives it for one shuffle after another. */
function shuffler(
  evidence: Words,
  pair: Group[],
  divided: boolean,
  random: Random,
): { value: number; draw(): number } | undefined {
  const sides = pair.map(({ rows }) => rows).sort((a, b) => a.length - b.length);
  const all = range(evidence.words[0].length);
  const [ours, theirs] = sides.map((rows) =>
    all.map((concept) => rows.filter((row) => evidence.words[row][concept].length).length),
  );
  const inBoth = all.filter((concept) => ours[concept] && theirs[concept]);
  const count = inBoth.length;
  if (count < 2) return undefined;
  const bands = bandsOf(evidence, sides, inBoth);
  const shared = bands.flat();
  const sumOf = crossSums(evidence, sides);
  const same = sum(shared.map((concept) => sumOf(concept, concept)));
  const matched = sum(shared.map((concept) => ours[concept] * theirs[concept]));
  let total = 0;
  for (const c of all) for (const d of all) total += sumOf(c, d);
  const chance = (total - same) / (sum(ours) * sum(theirs) - matched);
  const divisor = divided && chance > 1e-9 ? chance : 1;

  const sums = new Float64Array(count * count);
  shared.forEach((c, k) => shared.forEach((d, m) => (sums[k * count + m] = sumOf(c, d))));
  const [left, right] = [ours, theirs].map((counts) =>
    Float64Array.from(shared, (concept) => counts[concept]),
  );
  const order = Int32Array.from(shared.keys());
  let drawn = 0;
  return {
    value: same / matched / divisor,
    draw() {
      const turn = drawn++ % Math.min(TURNS, count);
      let distances = 0;
      let pairs = 0;
      let start = 0;
      for (const { length } of bands) {
        const end = start + length;
        if (turn === 0) random.shuffle(order.subarray(start, end));
        for (let k = start; k < end; k++) {
          const m = order[k + turn < end ? k + turn : k + turn - length];
          distances += sums[k * count + m];
          pairs += left[k] * right[m];
        }
        start = end;
      }
      return distances / pairs / divisor;
    },
  };
}

export function permutationModel(
  list: WordList,
  own: WordSettings,
  { groups, seed }: { groups: Group[]; seed: number },
): NullModel {
  const isJudged = own.distance === 'cognates';
  const settings = isJudged ? usualSettings(list, { distance: 'ldnd', loans: own.loans }) : own;
  const evidence = evidenceOf(list, settings) as Words;
  const { counts } = coverageOf(evidence);
  const sizes = groups.map(({ rows }) => sum(rows.map((row) => counts[row])));
  const silent = groups.filter((_, k) => sizes[k] === 0).map(({ name }) => name);
  if (silent.length)
    throw new InputError(
      `The permutation test compares the sounds of words, and there are no transcribed forms for ${listSome(silent)}.`,
    );
  const work = (sum(sizes) ** 2 - sum(sizes.map((size) => size ** 2))) / 2;
  if (work + 50 * pairCount(groups) * list.concepts.length ** 2 > MOST_WORK)
    throw new InputError('These groups have too many words to shuffle. Choose fewer or smaller groups.');

  const size = Math.max(SHUFFLES, drawsNeeded(groups));
  const random = new Random('shuffled concepts', seed);
  const sample: number[] = [];
  const notes = [];
  if (isJudged)
    notes.push(
      'Cognate sets are judgements that languages are related, and so are no test of it. The words themselves were compared, by LDND.',
    );
  if (groups.length > 2)
    notes.push('Each pair was tested against its own shuffles. The histogram pools these.');
  return {
    test: 'permutation',
    size,
    distance: WORD_DISTANCES[settings.distance],
    notes,
    sample: () => Float64Array.from(sample).sort(),
    judge(first, second) {
      const pair = shuffler(evidence, [first, second], settings.distance === 'ldnd', random);
      if (!pair)
        throw new InputError(
          `${quote(first.name)} and ${quote(second.name)} have transcribed forms for fewer than two of the same concepts. Choose other groups.`,
        );
      for (let k = 0; k < SHOWN_SHUFFLES / pairCount(groups); k++) sample.push(pair.draw());
      return { value: pair.value, ...tallyDraws(pair.value, size, pair.draw) };
    },
  };
}
