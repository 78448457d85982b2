export { agglomerate } from './linkage';
export { tallyRow } from './tally';
