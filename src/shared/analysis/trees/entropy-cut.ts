import { range } from '../../arrays.ts';
import { leafOrder, nodeHeights, TIE, type Dendrogram } from './dendrogram.ts';

/** A stretch of heights over which a cut gives the same clusters. */
export interface Plateau {
  from: number;
  to: number;
  clusters: number;
  /** S = -sum of p ln p over the clusters' shares of the languages. */
  entropy: number;
}

/** The paper's eq. 14 as a step function, from height 0 to the root. */
export function entropyPlateaus(tree: Dendrogram): Plateau[] {
  const leaves = tree.labels.length;
  const heights = nodeHeights(tree).subarray(leaves);
  const { size } = leafOrder(tree);
  const term = (node: number): number => (-size[node] / leaves) * Math.log(size[node] / leaves);
  const plateaus: Plateau[] = [];
  let [from, clusters, entropy] = [0, leaves, Math.log(leaves)];
  for (const k of range(heights.length).sort((a, b) => heights[a] - heights[b])) {
    if (heights[k] > from + TIE) plateaus.push({ from, to: heights[k], clusters, entropy });
    from = heights[k];
    clusters--;
    entropy += term(leaves + k) - term(tree.merges[k].left) - term(tree.merges[k].right);
  }
  return plateaus;
}

/** The plateaus with 2 to 2√m clusters of the m languages, best first by width × entropy. */
export function rankCuts(tree: Dendrogram): Plateau[] {
  const leaves = tree.labels.length;
  const score = ({ from, to, entropy }: Plateau): number => (to - from) * entropy;
  // Every language on its own is no grouping, however few they are.
  return entropyPlateaus(tree)
    .filter(({ clusters }) => clusters < leaves && clusters <= 2 * Math.sqrt(leaves))
    .sort((a, b) => score(b) - score(a));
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
