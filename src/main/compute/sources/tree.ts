import type { Side } from '../../../shared/analysis/comparison/compare.ts';
import { adoptTree, type AdoptedTree } from '../../../shared/sources/tree/adopt.ts';
import { inFile } from '../../file-errors.ts';

export const adoptGivenTree = ({ title, tree }: Pick<Side, 'title' | 'tree'>): Promise<AdoptedTree> =>
  inFile(title, () => adoptTree(tree));
