import {
  errorsToDistances,
  type ErrorDistance,
  type ErrorMatrix,
} from '../../analysis/matrices/error-distance.ts';
import { CladeTally, type Support } from '../../analysis/trees/clade-tally.ts';
import type { Dendrogram } from '../../analysis/trees/dendrogram.ts';
import { rowsByLabel, treeBuilder } from '../../analysis/trees/linkage.ts';
import type { TreeMethod } from '../../analysis/trees/tree-methods.ts';
import { range } from '../../arrays.ts';
import { Random } from '../../random.ts';

/** Every pair's mistakes, by block of text. */
export interface BlockErrors {
  /** How many answers each block has, for any language against any other. */
  answers: number[];
  /** At (A × languages + B) × blocks + block: how often that block of A was taken for B. */
  mistakes: Uint16Array;
}

export interface TextResampling {
  errors: ErrorMatrix;
  blocks: BlockErrors;
  distance: ErrorDistance;
  linkage: TreeMethod;
  seed: number;
  replicates: number;
}

/**
 * Support from drawing each language's blocks of text with replacement, the same draw in all its pairs. The
 * networks are not retrained, so this is the uncertainty of which text they were tested on.
 */
export function resampleText(plan: TextResampling, tree: Dendrogram): Support {
  const { labels } = plan.errors;
  const { answers, mistakes } = plan.blocks;
  const [n, blocks] = [labels.length, answers.length];
  const rows = rowsByLabel(labels);
  const builder = treeBuilder(rows, plan.linkage);
  const tally = new CladeTally(tree);
  const randoms = labels.map((label) => new Random(plan.seed, 'text', label));
  const filled = range(blocks).filter((block) => answers[block] > 0);
  const values = new Float64Array(n * n);
  for (let replicate = 0; replicate < plan.replicates; replicate++) {
    for (let a = 0; a < n; a++) {
      const drawn = filled.map(() => filled[randoms[a].below(filled.length)]);
      const total = drawn.reduce((sum, block) => sum + answers[block], 0);
      for (let cell = a * n; cell < (a + 1) * n; cell++) {
        let wrong = 0;
        for (let k = 0; k < drawn.length; k++) wrong += mistakes[cell * blocks + drawn[k]];
        values[cell] = wrong / total;
      }
    }
    const distances = errorsToDistances({ ...plan.errors, values }, plan.distance).values;
    for (let i = 0; i < n; i++)
      for (let j = i + 1; j < n; j++) builder.distances[i * n + j] = distances[rows[i] * n + rows[j]];
    tally.add(builder.run());
  }
  return tally.support();
}
