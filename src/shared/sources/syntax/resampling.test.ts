import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { data, noData } from '../../../../test/data.ts';
import { arbitraryMatrix } from '../../../../test/matrices.ts';
import { tableAt, toyTable } from '../../../../test/tables.ts';
import { CladeTally } from '../../analysis/trees/clade-tally.ts';
import { buildTree } from '../../analysis/trees/linkage.ts';
import { robinsonFoulds } from '../../analysis/trees/splits.ts';
import { leavesUnder, toTree } from '../../analysis/trees/tree.ts';
import { sum } from '../../arrays.ts';
import { writeNewick } from '../../formats/newick.ts';
import { readTrees } from '../../formats/tree-files.ts';
import { cluster, shownMerges } from '../../analysis/trees/clustering.ts';
import { isRooted, TREE_METHOD_NAMES } from '../../analysis/trees/tree-methods.ts';
import { syntaxDistances } from './distances.ts';
import { resample, usualBootstrap } from './resampling.ts';
import { cladeSupport } from '../../runs/shown-tree.ts';

function tested(table, changes) {
  const plan = {
    table,
    distance: 'steinhaus',
    pivot: null,
    linkage: 'average',
    seed: 1,
    pivots: 0,
    bootstrap: 0,
    ...changes,
  };
  const clustering = cluster(syntaxDistances(table, plan.distance, plan.pivot), plan.linkage);
  const support = resample(plan, shownMerges(clustering));
  return { ...clustering, support, view: plan, tests: Object.keys(support).filter((test) => support[test]) };
}

test('the tally agrees with counting clades one by one', async () => {
  const cladesOf = (tree) =>
    tree.nodes.slice(tree.labels.length, -1).map((_, k) =>
      leavesUnder(tree, tree.labels.length + k)
        .sort()
        .join(),
    );
  await fc.assert(
    fc.property(arbitraryMatrix(fc.integer({ min: 0, max: 6 }), 9), (matrix) => {
      const trees = TREE_METHOD_NAMES.filter(isRooted).map((method) => buildTree(matrix, method));
      const tally = new CladeTally(trees[0]);
      for (const tree of trees)
        expect(tally.add(tree.merges)).toBe(robinsonFoulds(toTree(trees[0]), toTree(tree)));
      const all = trees.flatMap((tree) => cladesOf(toTree(tree)));
      const share = (clade) => all.filter((other) => other === clade).length / trees.length;
      const { shares, consensus } = tally.support();
      expect(shares.filter((value) => value !== null)).toEqual(cladesOf(toTree(trees[0])).map(share));
      expect(cladesOf(consensus).sort()).toEqual(
        [...new Set(all)].filter((clade) => share(clade) > 0.5).sort(),
      );
    }),
  );
});

test('the bootstrap finds a clade as often as its one parameter is drawn', () => {
  const { support } = tested(toyTable({ a: '++++', b: '++++', c: '-+++' }), {
    distance: 'hamming',
    bootstrap: 5000,
  });
  expect(support.bootstrap.shares[0]).toBeCloseTo(1 - 0.75 ** 4, 1);
  expect(writeNewick(support.bootstrap.consensus)).toMatch(/^\(\(a,b\)6\d,c\);/);
});

test('a replicate with nothing to compare is drawn again, and counted', () => {
  const { bootstrap } = tested(toyTable({ a: '++', b: '+-', c: '-0' }), {
    distance: 'hamming',
    bootstrap: 3000,
  }).support;
  expect(bootstrap.replicates).toBe(3000);
  // A quarter of the draws lack the first parameter: one failure for every three successes.
  expect(Math.abs(bootstrap.redrawn - 1000)).toBeLessThan(120);
});

test.skipIf(noData())(
  'on ceolin2020 the classes are normal, the baselines are as known, and row order is nothing',
  async () => {
    const table = await tableAt(data('syntax/ceolin2020/table.txt'));
    const { pivots, bootstrap } = tested(table, { pivots: 10_000, bootstrap: 300 }).support;
    [0.683, 0.272, 0.043, 0.003].forEach((share, k) =>
      expect(Math.abs(pivots.classes[k].count / 10_000 - share)).toBeLessThan(0.015),
    );
    expect(Math.abs(pivots.baseline - 0.4)).toBeLessThan(0.1);
    expect(bootstrap.baseline).toBeCloseTo(0.1, 1);
    const [forwards, backwards] = [table.languages, table.languages.toReversed()].map((languages) => {
      return cladeSupport(tested({ ...table, languages }, { pivots: 50, bootstrap: 50 }));
    });
    expect(backwards).toEqual(forwards);
  },
);

// Their trees are from PHYLIP, which rounds the distances and breaks ties its own way.
test.skipIf(noData()).each([
  ['ceolin2020', 'consensus_tree_jaccard', 'jaccard', 2.5],
  ['ceolin2020', 'consensus_tree_hamming', 'hamming', 4],
  ['ceolin2021', 'consensus_tree', 'jaccard', 1.5],
])('six-column resampling gives the published values of %s/%s', async (folder, file, distance, points) => {
  const table = await tableAt(data(`syntax/${folder}/table_labels.txt`));
  const [theirs] = readTrees(readFileSync(data(`syntax/${folder}/${file}.nwk`), 'utf8'));
  const key = (tree, node) =>
    leavesUnder(tree, node)
      .map((row) => tree.labels[row])
      .sort()
      .join();
  const published = new Map(theirs.nodes.map(({ length }, node) => [key(theirs, node), length / 10]));
  const { tree, support } = tested(table, { distance, sixColumns: 500 });
  const ours = toTree(
    tree,
    support.sixColumns.shares.map((share) => share?.toString()),
  );
  const gaps = ours.nodes.flatMap(({ label }, node) =>
    label && published.has(key(ours, node)) ? Math.abs(100 * label - published.get(key(ours, node))) : [],
  );
  expect(gaps.length).toBeGreaterThan(45);
  expect(sum(gaps) / gaps.length).toBeLessThan(points);
});

test('the bootstrap is unasked up to 500 languages and a million cells', () => {
  const sized = (size, width) => ({
    languages: Array(size).fill({ values: [1] }),
    parameters: Array(width).fill({}),
  });
  const sizes = [
    [100, 150],
    [101, 10],
    [100, 10_000],
    [500, 2001],
    [501, 10],
  ];
  expect(sizes.map((size) => usualBootstrap(sized(...size)))).toEqual([1000, 100, 100, 0, 0]);
});
