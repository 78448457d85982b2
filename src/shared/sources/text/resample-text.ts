import { range } from '../../arrays.ts';
import {
  errorsToDistances,
  type ErrorDistance,
  type ErrorMatrix,
} from '../../analysis/matrices/error-distance.ts';
import { Random } from '../../random.ts';
import type { Support } from '../../analysis/trees/clade-tally.ts';
import type { Dendrogram } from '../../analysis/trees/dendrogram.ts';
import { tallyReplicates, type Replicates } from './replicates.ts';

/** Every pair's mistakes, by block of text. */
export interface BlockErrors {
  /** How many answers each block has, for any language against any other. */
  answers: number[];
  /** At (A × languages + B) × blocks + block: how often that block of A was taken for B. */
  mistakes: Uint16Array;
}

export interface TextResampling extends Replicates {
  errors: ErrorMatrix;
  blocks: BlockErrors;
  distance: ErrorDistance;
}

/**
 * Support from drawing each language's blocks of text with replacement, the same draw in all its pairs. The
 * networks are not retrained, so this is the uncertainty of which text they were tested on.
 */
export function resampleText(plan: TextResampling, tree: Dendrogram): Support {
  const { labels } = plan.errors;
  const { answers, mistakes } = plan.blocks;
  const [n, blocks] = [labels.length, answers.length];
  const randoms = labels.map((label) => new Random(plan.seed, 'text', label));
  const filled = range(blocks).filter((block) => answers[block] > 0);
  const values = new Float64Array(n * n);
  return tallyReplicates(plan, tree, () => {
    for (let a = 0; a < n; a++) {
      const drawn = filled.map(() => filled[randoms[a].below(filled.length)]);
      const total = drawn.reduce((sum, block) => sum + answers[block], 0);
      for (let cell = a * n; cell < (a + 1) * n; cell++) {
        let wrong = 0;
        for (let k = 0; k < drawn.length; k++) wrong += mistakes[cell * blocks + drawn[k]];
        values[cell] = wrong / total;
      }
    }
    return errorsToDistances({ ...plan.errors, values }, plan.distance).values;
  });
}
