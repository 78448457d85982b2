export { agglomerate } from './linkage';
export { tallyRow } from './tally';
export { permutedProducts } from './mantel';
export { joinNeighbours } from './neighbour-joining';
export { gapsToPivot } from './pivot';
export { sumRow } from './features';
export { addOverlaps, spreadOverlaps } from './overlaps';
