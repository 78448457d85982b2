import { InputError } from '../../errors.ts';
import { correlation } from '../../analysis/matrices/correlation.ts';
import { copheneticCorrelation } from '../../analysis/trees/cophenetic.ts';
import type { Dendrogram } from '../../analysis/trees/dendrogram.ts';
import { buildTree, type TreeMethod } from '../../analysis/trees/linkage.ts';
import { robinsonFoulds } from '../../analysis/trees/splits.ts';
import { toTree } from '../../analysis/trees/tree.ts';
import { eachPair, pairValues, rowsOf, syntaxDistances, type SyntaxDistance } from './distances.ts';
import type { SyntaxTable } from './table.ts';

export type Alternative = { distance: SyntaxDistance } & (
  | {
      tree: Dendrogram;
      cophenetic: number | null;
      /** How closely the distance follows the count of cells that are undefined in just one of the two. */
      followsUndefined: number | null;
      /** To the Steinhaus tree. */
      robinsonFoulds: number | null;
    }
  | { problem: string }
);

/** The Steinhaus distance beside Longobardi's own two. A neighbour-joining run is shown by average linkage here. */
export function sideBySide(table: SyntaxTable, pivot: number[] | null, wanted: TreeMethod): Alternative[] {
  const method = wanted === 'nj' ? 'average' : wanted;
  const lopsided = pairValues(
    rowsOf(table),
    eachPair((tallies, j) => tallies.lopsided[j]),
  );
  let first: Dendrogram | undefined;
  return (['steinhaus', 'hamming', 'jaccard'] as const).map((distance) => {
    try {
      const distances = syntaxDistances(table, distance, pivot);
      const tree = buildTree(distances, method);
      if (distance === 'steinhaus') first = tree;
      return {
        distance,
        tree,
        cophenetic: copheneticCorrelation(distances, tree),
        followsUndefined: correlation(distances.values, lopsided, tree.labels.length),
        robinsonFoulds: first ? robinsonFoulds(toTree(first), toTree(tree)) : null,
      };
    } catch (error) {
      if (error instanceof InputError) return { distance, problem: error.message };
      throw error;
    }
  });
}
