import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  arbitraryMatrix,
  asGroups,
  FIVE_GROUPS,
  fromUpper,
  published,
  reordered,
} from '../../../../test/matrices.ts';
import { writeNewick } from '../../formats/newick.ts';
import { errorsToDistances } from '../matrices/error-distance.ts';
import { copheneticCorrelation } from './cophenetic.ts';
import { clustersAt, leafOrder, leavesOf } from './dendrogram.ts';
import { cutHeight, rankCuts } from './entropy-cut.ts';
import { isRooted, TREE_METHOD_NAMES } from './tree-methods.ts';
import { buildTree } from './linkage.ts';
import { toTree } from './tree.ts';

const inverse = errorsToDistances(published, 'inverse');
const groupsAt = (tree, height) =>
  asGroups(clustersAt(tree, height).map((rows) => rows.map((row) => tree.labels[row])));
const newick = (matrix, method) => writeNewick(toTree(buildTree(matrix, method)));

// SciPy 1.18, but for Hausdorff, which it lacks.
test.each(
  Object.entries({
    average: 0.8191,
    single: 0.7838,
    complete: 0.4411,
    weighted: 0.7923,
    ward: 0.6001,
    hausdorff: 0.7891,
  }),
)('%s linkage on the published matrix has c = %f', (method, c) =>
  expect(copheneticCorrelation(inverse, buildTree(inverse, method))).toBeCloseTo(c, 4),
);

test("the published matrix gives the paper's joins and its two cuts, in order", () => {
  const tree = buildTree(inverse, 'average');
  expect(tree.merges.slice(-5).map(({ height }) => height.toFixed(3))).toEqual([
    '17.824',
    '33.099',
    '44.800',
    '50.038',
    '113.857',
  ]);
  const [five, four] = rankCuts(tree);
  expect([five, four].map(({ entropy }) => entropy.toFixed(4))).toEqual(['1.3720', '1.2285']);
  expect(groupsAt(tree, cutHeight(five))).toEqual(FIVE_GROUPS);
  expect(groupsAt(tree, cutHeight(four))).toContain('dan deu eng isl mlt nld nob swe');
});

test.each([
  ['log', 0.913],
  ['dprime', 0.93],
])('%s gives the same five groups', (formula, c) => {
  const distances = errorsToDistances(published, formula);
  const tree = buildTree(distances, 'average');
  expect(copheneticCorrelation(distances, tree)).toBeCloseTo(c, 3);
  expect(groupsAt(tree, tree.merges.at(-5).height)).toEqual(FIVE_GROUPS);
});

const withTies = arbitraryMatrix(fc.integer({ min: 0, max: 5 }).map((tenths) => tenths / 10));

/** Each linkage from its definition on the members, trying every pair at every step. */
function slowly({ labels: { length }, values }, method) {
  const across = (a, b) => a.map((i) => b.map((j) => values[i * length + j]));
  const directed = (a, b) => Math.max(...across(a, b).map((row) => Math.min(...row)));
  const squares = (a, b) =>
    across(a, b)
      .flat()
      .reduce((total, d) => total + d * d, 0) /
    (a.length * b.length);
  const between = {
    average: (a, b) =>
      across(a, b)
        .flat()
        .reduce((x, y) => x + y) /
      (a.length * b.length),
    single: (a, b) => Math.min(...across(a, b).flat()),
    complete: (a, b) => Math.max(...across(a, b).flat()),
    hausdorff: (a, b) => Math.max(directed(a, b), directed(b, a)),
    ward: (a, b) =>
      Math.sqrt(
        ((a.length * b.length) / (a.length + b.length)) * (2 * squares(a, b) - squares(a, a) - squares(b, b)),
      ),
  }[method];
  const clusters = Array.from({ length }, (_, row) => [row]);
  const made = [];
  while (clusters.length > 1) {
    const pairs = clusters.flatMap((a, i) => clusters.slice(i + 1).map((b) => ({ a, b, d: between(a, b) })));
    const least = Math.min(...pairs.map(({ d }) => d));
    const { a, b, d } = pairs.find((pair) => pair.d <= least + 1e-12);
    a.push(...clusters.splice(clusters.indexOf(b), 1)[0]);
    made.push([a.toSorted().join(), expect.closeTo(d, 9)]);
  }
  return made;
}

test.each(['average', 'single', 'complete', 'hausdorff', 'ward'])(
  '%s linkage follows its definition, ties included',
  async (method) => {
    await fc.assert(
      fc.property(withTies, (matrix) => {
        const tree = buildTree(matrix, method);
        const members = (k) =>
          leavesOf(leafOrder(tree), matrix.labels.length + k)
            .sort()
            .join();
        expect(tree.merges.map(({ height }, k) => [members(k), height])).toEqual(slowly(matrix, method));
      }),
    );
  },
);

test.each(TREE_METHOD_NAMES.filter(isRooted))(
  '%s linkage gives one tree for every row order',
  async (method) => {
    const shuffled = withTies.chain((matrix) => {
      const rows = [...matrix.labels.keys()];
      return fc.tuple(fc.constant(matrix), fc.shuffledSubarray(rows, { minLength: rows.length }));
    });
    await fc.assert(
      fc.property(
        shuffled,
        ([matrix, order]) => newick(reordered(matrix, order), method) === newick(matrix, method),
      ),
    );
  },
);

test('a tie is reported only where it decides a clade, and a branch of no length is no clade', () => {
  const ties = (upper) => buildTree(fromUpper('abc', upper), 'average').merges.map(({ tied }) => tied);
  expect(ties([1, 1, 3])).toEqual([true, false]);
  expect(ties([1, 1, 1])).toEqual([false, false]);
  expect(newick(fromUpper('abc', [1, 1, 1]), 'average')).toBe('(a:0.5,b:0.5,c:0.5);\n');
});

test('two languages have a tree, but no cut and no correlation', () => {
  const matrix = fromUpper(["it's", 'a_b'], [3]);
  expect(newick(matrix, 'average')).toBe("('a_b':1.5,'it''s':1.5);\n");
  expect(rankCuts(buildTree(matrix, 'average'))).toEqual([]);
  expect(copheneticCorrelation(matrix, buildTree(matrix, 'average'))).toBeNull();
});
