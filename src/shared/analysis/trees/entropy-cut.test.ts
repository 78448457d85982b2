import { expect, test } from 'vitest';
import { range } from '../../arrays.ts';
import { distanceMatrix } from '../matrices/matrix.ts';
import { clustersAt } from './dendrogram.ts';
import { defaultCut, describeCompetingCuts } from './entropy-cut.ts';
import { buildTree } from './linkage.ts';

const treeOf = (size, between) => buildTree(distanceMatrix(range(size).map(String), between), 'average');
const sizesAtDefault = (tree) =>
  clustersAt(tree, defaultCut(tree))
    .map(({ length }) => length)
    .sort((a, b) => b - a);

/** Families of `each`, and then ten outliers that lie far from them and from one another. */
const withOutliers = (families, each) =>
  treeOf(families * each + 10, (i, j) =>
    j >= families * each ? 100 + j : Math.floor(i / each) === Math.floor(j / each) ? 1 : 2,
  );

test('a big set is cut into its families, however far off its outliers lie', () => {
  const tree = withOutliers(8, 25);
  expect(sizesAtDefault(tree)).toEqual([...Array(8).fill(25), ...Array(10).fill(1)]);
  expect(describeCompetingCuts(tree)).toBe(
    'those with 18 clusters (fewer would put over 72 languages in one)',
  );
});

test('a small set may have one cluster that holds most of it', () => {
  const tree = treeOf(24, (i, j) => (j >= 22 ? 100 + j : Math.floor(i / 11) === Math.floor(j / 11) ? 1 : 2));
  expect(sizesAtDefault(tree)).toEqual([22, 1, 1]);
  expect(describeCompetingCuts(tree)).toBe('those with 2 to 4 clusters');
});

test('so may a big set that no cut can divide', () => {
  expect(sizesAtDefault(treeOf(100, (_, j) => Number(j === 99)))).toEqual([99, 1]);
});
