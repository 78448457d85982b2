import { range } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { formatCount } from '../../wording.ts';
import type { DistanceMatrix } from '../matrices/matrix.ts';
import { buildTree, rowsByLabel, treeBuilder } from './linkage.ts';
import { restrict } from './rooting.ts';
import { CladeKeys, splitsOf } from './splits.ts';
import type { TreeMethod } from './tree-methods.ts';
import { leavesUnder, toTree } from './tree.ts';

export interface Omission {
  /** Between the tree of the other languages, and the whole tree with this one cut off. */
  robinsonFoulds: number;
  /** The smallest few of the clades that go with it, as rows. */
  lost: number[][];
}

const MOST_LISTED = 3;

/** By row: how the tree of the others changes when that language is left out. */
export function leaveOneOut(distances: DistanceMatrix, method: TreeMethod): Omission[] {
  const { labels, values } = distances;
  const n = labels.length;
  if (n > LIMITS.leaveOneOutLanguages) {
    throw new InputError(
      `Leaving each language out would build ${formatCount(n)} large trees. The limit is ${formatCount(LIMITS.leaveOneOutLanguages)} languages.`,
    );
  }
  if (n < 5) return labels.map(() => ({ robinsonFoulds: 0, lost: [] }));
  const whole = toTree(buildTree(distances, method));
  const sorted = rowsByLabel(labels);
  const builder = treeBuilder(range(n - 1), method);
  const places = range(n - 1).map(String);
  const keys = new CladeKeys(places);
  return labels.map((_, omitted) => {
    const rows = sorted.filter((row) => row !== omitted);
    for (let i = 0; i < n - 1; i++) {
      for (let j = i + 1; j < n - 1; j++) builder.distances[i * (n - 1) + j] = values[rows[i] * n + rows[j]];
    }
    const pruned = restrict(whole, rows, places);
    const [before, after] = [pruned, toTree({ labels: places, merges: builder.run() })].map((tree) =>
      splitsOf(tree, keys),
    );
    const lost = [...before].filter(([split]) => !after.has(split));
    return {
      robinsonFoulds: after.size - before.size + 2 * lost.length,
      lost: lost
        .slice(0, MOST_LISTED)
        .map(([, node]) => leavesUnder(pruned, node).map((place) => rows[place])),
    };
  });
}
