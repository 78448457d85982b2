export { agglomerate } from './linkage';
export { tallyRow } from './tally';
export { permutedProducts } from './mantel';
export { joinNeighbours } from './neighbour-joining';
export { gapsToPivot } from './pivot';
export { sumWordDistances } from './levenshtein';
export { weighRows } from './weighted-means';
export { sumRow } from './features';
export { addOverlaps, spreadOverlaps } from './overlaps';
