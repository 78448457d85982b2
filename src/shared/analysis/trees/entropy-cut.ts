import { range } from '../../arrays.ts';
import { formatCount, plural } from '../../wording.ts';
import { leafOrder, nodeHeights, TIE, type Dendrogram } from './dendrogram.ts';

/** A stretch of heights over which a cut gives the same clusters. */
export interface Plateau {
  from: number;
  to: number;
  clusters: number;
  /** S = -sum of p ln p over the clusters' shares of the languages. */
  entropy: number;
  /** The size of the largest cluster. */
  largest: number;
}

/** The paper's eq. 14 as a step function, from height 0 to the root. */
export function entropyPlateaus(tree: Dendrogram): Plateau[] {
  const leaves = tree.labels.length;
  const heights = nodeHeights(tree).subarray(leaves);
  const { size } = leafOrder(tree);
  const term = (node: number): number => (-size[node] / leaves) * Math.log(size[node] / leaves);
  const plateaus: Plateau[] = [];
  let [from, clusters, entropy, largest] = [0, leaves, Math.log(leaves), 1];
  for (const k of range(heights.length).sort((a, b) => heights[a] - heights[b])) {
    if (heights[k] > from + TIE) plateaus.push({ from, to: heights[k], clusters, entropy, largest });
    from = heights[k];
    clusters--;
    largest = Math.max(largest, size[leaves + k]);
    entropy += term(leaves + k) - term(tree.merges[k].left) - term(tree.merges[k].right);
  }
  return plateaus;
}

/**
 * The plateaus that compete for the default cut, and the bound on a cluster's size if it ruled any out.
 *
 * The widest plateaus of a big tree lie near its root, where outliers join one by one and a single cluster holds
 * nearly everything. So of m languages no cluster may hold over 5√m, which binds only above 25, and the range of 2
 * to 2√m clusters moves down the tree to begin at the first cut that keeps to that.
 */
function competingCuts(tree: Dendrogram): { plateaus: Plateau[]; sizeBound?: number } {
  const leaves = tree.labels.length;
  // Every language on its own is no grouping, however few they are.
  const all = entropyPlateaus(tree).filter(({ clusters }) => clusters < leaves);
  const bound = Math.floor(5 * Math.sqrt(leaves));
  const first = all.findLast(({ largest }) => largest <= bound);
  const moved = first !== undefined && first !== all.at(-1);
  const fewest = moved ? first.clusters : 2;
  return {
    plateaus: all.filter(
      ({ clusters }) => clusters >= fewest && clusters - (fewest - 2) <= 2 * Math.sqrt(leaves),
    ),
    sizeBound: moved ? bound : undefined,
  };
}

/** Best first, by width × entropy. */
export function rankCuts(tree: Dendrogram): Plateau[] {
  const score = ({ from, to, entropy }: Plateau): number => (to - from) * entropy;
  return competingCuts(tree).plateaus.sort((a, b) => score(b) - score(a));
}

/** Which plateaus competed, for a methods section: "those with 2 to 9 clusters". */
export function describeCompetingCuts(tree: Dendrogram): string {
  const { plateaus, sizeBound } = competingCuts(tree);
  const [fewest, most] = [plateaus.at(-1)?.clusters ?? 0, plateaus[0]?.clusters ?? 0];
  const counts = `those with ${fewest < most ? `${formatCount(fewest)} to ` : ''}${plural(most, 'cluster')}`;
  return sizeBound ? `${counts} (fewer would put over ${formatCount(sizeBound)} languages in one)` : counts;
}

export const cutHeight = ({ from, to }: Plateau): number => (from + to) / 2;

/** The height that gives this many clusters or, where ties allow no such cut, the next fewer. */
export function cutInto(tree: Dendrogram, clusters: number): number {
  const plateaus = entropyPlateaus(tree);
  const plateau = plateaus.find((one) => one.clusters <= clusters);
  return plateau ? cutHeight(plateau) : (plateaus.at(-1)?.to ?? 0);
}

/** The height of the best cut, if the tree has one. */
export function defaultCut(tree: Dendrogram): number | null {
  const [best] = rankCuts(tree);
  return best ? cutHeight(best) : null;
}
