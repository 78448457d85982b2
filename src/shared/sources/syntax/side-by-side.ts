import { correlation } from '../../analysis/matrices/correlation.ts';
import { cluster, shownMerges } from '../../analysis/trees/clustering.ts';
import type { Dendrogram } from '../../analysis/trees/dendrogram.ts';
import { robinsonFoulds } from '../../analysis/trees/splits.ts';
import type { TreeMethod } from '../../analysis/trees/tree-methods.ts';
import { toTree } from '../../analysis/trees/tree.ts';
import { InputError } from '../../errors.ts';
import { briefFit } from '../../reporting/fit.ts';
import { applying } from '../../reporting/prose.ts';
import type { TableMeasurement } from '../../runs/measurement.ts';
import { eachPair, pairValues, rowsOf, syntaxDistances, type SyntaxDistance } from './distances.ts';
import { takesPivot } from './feature-terms.ts';
import { answeredTable, needsAnswer } from './question-mark.ts';

export type Alternative = { distance: SyntaxDistance } & (
  | {
      tree: Dendrogram;
      cophenetic: number | null;
      /** How closely the distance follows the count of cells that are undefined in just one of the two. */
      followsUndefined: number | null;
      /** To the Steinhaus tree. */
      robinsonFoulds: number | null;
      /** It takes ? to be undefined, which nobody has said. */
      assumed?: true;
      /** The run's pivot shapes it, even while the view has a distance without one. */
      ownPivot?: true;
    }
  | { problem: string }
);

/** The Steinhaus distance beside Longobardi's own two and ours. */
export function sideBySide(measurement: TableMeasurement, method: TreeMethod): Alternative[] {
  const table = answeredTable(measurement);
  const lopsided = pairValues(
    rowsOf(table),
    eachPair((tallies, j) => tallies.lopsided[j]),
  );
  let first: Dendrogram | undefined;
  return (['steinhaus', 'hamming', 'jaccard', 'rarity'] as const).map((distance) => {
    try {
      const distances = syntaxDistances(table, distance, measurement.pivot);
      const clustering = cluster(distances, method);
      const tree = shownMerges(clustering);
      if (distance === 'steinhaus') first = tree;
      return {
        distance,
        tree,
        cophenetic: clustering.cophenetic,
        followsUndefined: correlation(distances.values, lopsided, tree.labels.length),
        robinsonFoulds: first ? robinsonFoulds(toTree(first), toTree(tree)) : null,
        assumed: needsAnswer(measurement, distance) || undefined,
        ownPivot: (takesPivot(distance) && measurement.pivot !== null) || undefined,
      };
    } catch (error) {
      if (error instanceof InputError) return { distance, problem: error.message };
      throw error;
    }
  });
}

export function describeAlternative(other: Alternative, method: TreeMethod): string {
  if ('problem' in other) return 'some pair has nothing to compare.';
  const { cophenetic, robinsonFoulds, followsUndefined, assumed, ownPivot, distance } = other;
  const parts = applying([
    cophenetic !== null && briefFit(cophenetic, method),
    robinsonFoulds !== null &&
      distance !== 'steinhaus' &&
      `Robinson-Foulds distance to the Steinhaus tree ${robinsonFoulds}`,
    followsUndefined !== null &&
      `r = ${followsUndefined.toFixed(2)} with the cells undefined in just one language`,
    ownPivot && "with this run's own pivot in place of the paper's",
  ]);
  return `${parts.join('; ') || 'too few distinct distances to tell'}${assumed ? ', if ? is undefined' : ''}.`;
}
