import type { Dendrogram } from '../../shared/trees/dendrogram.ts';
import { cutHeight, entropyPlateaus } from '../../shared/trees/entropy-cut.ts';

/** One height for each way of cutting the tree, rising. */
export const cutStops = (tree: Dendrogram): number[] => entropyPlateaus(tree).map(cutHeight);
