import type { DistanceMatrix } from '../../analysis/matrices/matrix.ts';
import type { Dendrogram } from '../../analysis/trees/dendrogram.ts';
import { InputError } from '../../errors.ts';
import { workspace } from '../../kernels/workspace.ts';
import { Random } from '../../random.ts';
import type { TestResult } from '../../runs/tests.ts';
import { tallyReplicates, type Replicates } from '../text/replicates.ts';
import { cognateDistance, forCognatePairs } from './cognates.ts';
import { coverageOf, hasConcept } from './coverage.ts';
import { evidenceOf, type Evidence } from './evidence.ts';
import { packWords, summerOf } from './levenshtein.ts';
import { checkResampling, type WordSettings } from './settings.ts';
import type { WordList } from './word-list.ts';

export interface WordResampling extends Replicates {
  list: WordList;
  settings: WordSettings;
  distances: DistanceMatrix;
}

const MOST_REDRAWS_IN_A_ROW = 200;

/** For each pair and concept: the words' distance, or 1 if they are cognate and 0 if not; -1 where either has a gap. */
function fillCells(
  evidence: Evidence,
  cells: Float32Array,
  size: number,
  concepts: number,
  width: number,
): void {
  const coverage = coverageOf(evidence);
  const summer = 'words' in evidence && summerOf(packWords(evidence.words, evidence.codes, coverage), size);
  const sums = summer ? summer.sums : new Float64Array(size * size);
  for (let concept = 0; concept < concepts; concept++) {
    sums.fill(0);
    if (summer) summer.add(concept, 0, size - 1);
    if ('sets' in evidence) forCognatePairs(evidence.sets, concept, (a, b) => (sums[a * size + b] = 1));
    for (let a = 0, cell = concept; a < size; a++) {
      const has = hasConcept(coverage, a, concept);
      for (let b = a + 1; b < size; b++, cell += width)
        cells[cell] = has && hasConcept(coverage, b, concept) ? sums[a * size + b] : -1;
    }
  }
}

/**
 * The bootstrap over concepts (Felsenstein 1985). A replicate in which some pair has no concept is drawn again.
 * LDND keeps its divisor, which rests on all pairs of concepts and hardly varies: so each distance changes as its LDN
 * does, and the words of different concepts are never compared again.
 */
export function resampleConcepts(
  plan: WordResampling,
  tree: Dendrogram,
  tell?: (share: number) => void,
): TestResult {
  const { list, settings, distances } = plan;
  const [size, concepts] = [list.languages.length, list.concepts.length];
  checkResampling(size, concepts);
  const [pairs, width] = [(size * (size - 1)) / 2, 4 * Math.ceil(concepts / 4)];
  const space = workspace({ cells: (pairs * width) / 2, weights: width / 2, out: 2 * pairs });
  const { weighRows, out } = space;
  const [cells, weights] = [space.cells, space.weights].map(
    ({ buffer, byteOffset, length }) => new Float32Array(buffer, byteOffset, 2 * length),
  );
  const weigh = (): void => weighRows(cells.byteOffset, pairs, width, weights.byteOffset, out.byteOffset);
  fillCells(evidenceOf(list, settings), cells, size, concepts, width);
  weights.fill(1, 0, concepts);
  weigh();
  const means = new Float64Array(pairs).map((_, pair) => out[2 * pair] / out[2 * pair + 1]);

  const random = new Random(plan.seed, 'concepts');
  const values = new Float64Array(size * size);
  function draw(): boolean {
    weights.fill(0);
    for (let k = 0; k < concepts; k++) weights[random.below(concepts)]++;
    weigh();
    for (let a = 0, pair = 0; a < size; a++) {
      for (let cell = a * size + a + 1; cell < (a + 1) * size; cell++, pair++) {
        const [total, count] = [out[2 * pair], out[2 * pair + 1]];
        if (count === 0) return false;
        values[cell] =
          settings.distance === 'cognates'
            ? cognateDistance(total, count)
            : total && (distances.values[cell] * total) / count / means[pair];
      }
    }
    return true;
  }

  let redrawn = 0;
  const support = tallyReplicates(plan, tree, (replicate) => {
    tell?.(replicate / plan.replicates);
    for (let attempt = 0; attempt < MOST_REDRAWS_IN_A_ROW; attempt++, redrawn++) if (draw()) return values;
    throw new InputError('Too many pairs of languages have only a few concepts in common.');
  });
  return { ...support, redrawn, baseline: null };
}
