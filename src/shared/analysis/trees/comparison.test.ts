// R's values are from ape 5.7 and phangorn 2.11, on the published matrix with the `log` distance.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryMatrix, fromUpper, published, reordered } from '../../../../test/matrices.ts';
import { sum } from '../../arrays.ts';
import { matchTips } from '../comparison/matching.ts';
import { writeNewick } from '../../formats/newick.ts';
import { readTrees } from '../../formats/tree-files.ts';
import { errorsToDistances } from '../matrices/error-distance.ts';
import { CladeTally } from './clade-tally.ts';
import { leaveOneOut } from './leave-one-out.ts';
import { buildTree } from './linkage.ts';
import { pathLengths } from './path-lengths.ts';
import { quartetDistance } from './quartet-distance.ts';
import { restrict, rootAtMidpoint, rootAtOutgroup } from './rooting.ts';
import { CladeKeys, robinsonFoulds, splitsOf } from './splits.ts';
import { leavesUnder, toTree } from './tree.ts';
import { untangle } from './untangle.ts';

const distances = errorsToDistances(published, 'log');
const [joined, single] = ['nj', 'single'].map((method) => toTree(buildTree(distances, method)));
const parse = (newick, labels) => {
  const [tree] = readTrees(newick);
  return labels
    ? restrict(
        tree,
        [...labels].map((label) => tree.labels.indexOf(label)),
      )
    : tree;
};
const noisy = arbitraryMatrix(
  fc.integer({ min: 1e6, max: 3e6 }).map((k) => 2 + Math.sin(k)),
  25,
);

test("neighbour joining has ape's length, and its midpoint is phangorn's", () => {
  expect(sum(joined.nodes.map(({ length = 0 }) => length))).toBeCloseTo(19.062196812, 8);
  const { labels, nodes } = rootAtMidpoint(joined);
  const depthBelow = (node) =>
    Math.max(0, ...nodes[node].children.map((child) => nodes[child].length + depthBelow(child)));
  for (const child of nodes.at(-1).children)
    expect(nodes[child].length + depthBelow(child)).toBeCloseTo(2.425158143, 8);
  expect(labels).toEqual(distances.labels);
});

test('every join is one with the least criterion, as a search of all pairs finds it', async () => {
  await fc.assert(
    fc.property(noisy, (matrix) => {
      const n = matrix.labels.length;
      const d = matrix.labels.map((_, i) => [...matrix.values.subarray(i * n, (i + 1) * n)]);
      let live = [...d.keys()];
      for (const { left, right } of buildTree(matrix, 'nj').merges) {
        const total = (i) => sum(live.map((k) => d[i][k]));
        const criterion = (i, j) => (live.length - 2) * d[i][j] - total(i) - total(j);
        expect(criterion(left, right)).toBeCloseTo(
          Math.min(...live.flatMap((i) => live.filter((j) => j > i).map((j) => criterion(i, j)))),
          8,
        );
        live = live.filter((k) => k !== left && k !== right);
        const row = Object.assign([], { [d.length]: 0 });
        for (const k of live) row[k] = d[k][d.length] = (d[left][k] + d[right][k] - d[left][right]) / 2;
        live.push(d.push(row) - 1);
      }
    }),
    { numRuns: 40 },
  );
});

test('neighbour joining gives one tree for any row order, ties or not', async () => {
  await fc.assert(
    fc.property(arbitraryMatrix(fc.integer({ min: 0, max: 4 })), (matrix) => {
      const newick = (which) => writeNewick(toTree(buildTree(which, 'nj')));
      expect(newick(reordered(matrix, [...matrix.labels.keys()].reverse()))).toBe(newick(matrix));
    }),
  );
});

test('rerooting moves neither a distance nor a support value', async () => {
  await fc.assert(
    fc.property(noisy, fc.nat(), (matrix, pick) => {
      const merges = buildTree(matrix, 'nj');
      const tally = new CladeTally(merges);
      for (const factor of [0, 0.3, 3]) {
        const other = { ...matrix, values: matrix.values.map((d) => d + factor * Math.sin(9 * d) ** 2) };
        expect(tally.add(buildTree(other, 'nj').merges)).toBe(
          robinsonFoulds(toTree(merges), toTree(buildTree(other, 'nj'))),
        );
      }
      const tree = toTree(merges, tally.shares().map(String));
      const support = (which) =>
        new Map(
          [...splitsOf(which, new CladeKeys(tree.labels))].map(([split, node]) => [
            split,
            which.nodes[node].label,
          ]),
        );
      for (const rooted of [
        rootAtMidpoint(tree),
        rootAtOutgroup(tree, leavesUnder(tree, pick % (tree.nodes.length - 1))),
      ]) {
        expect(support(rooted)).toEqual(support(tree));
        const before = pathLengths(tree);
        expect(
          Math.max(...pathLengths(rooted).map((length, k) => Math.abs(length - before[k]))),
        ).toBeLessThan(1e-9);
      }
    }),
  );
});

test('an outgroup that is no clade is refused', () => {
  expect(() =>
    rootAtOutgroup(toTree(buildTree(fromUpper('abcd', [1, 5, 5, 5, 5, 1]), 'nj')), [0, 2]),
  ).toThrow('No branch parts a, c');
});

test("Robinson-Foulds, quartets and leaving one out are phangorn's", () => {
  expect(robinsonFoulds(joined, single)).toBe(16);
  expect(quartetDistance(joined, single, 1)).toEqual({
    distance: 1052 / 5985,
    resolved: 5985,
    sampled: false,
  });
  expect(
    leaveOneOut(distances, 'average')
      .map((omission) => omission.robinsonFoulds)
      .join(' '),
  ).toBe('6 2 0 4 0 0 0 0 2 0 0 0 2 0 0 2 2 0 2 2 2');
});

test("the quartet distance doesn't punish resolving a flat reference, but does punish being flat", () => {
  const [resolved, flat] = ['(((a,b),c),(d,e));', '((a,b,c),d,e);'].map((newick) => parse(newick, 'abcde'));
  expect(quartetDistance(resolved, flat, 1)).toMatchObject({ distance: 0, resolved: 3 });
  expect(quartetDistance(flat, resolved, 1).distance).toBe(2 / 5);
});

test('a tanglegram counts its crossings truly, and has none for the same tree turned about', () => {
  const turned = {
    ...joined,
    nodes: joined.nodes.map((node, k) => ({
      ...node,
      children: k % 2 ? node.children.toReversed() : node.children,
    })),
  };
  expect(untangle(joined, turned).crossings).toBe(0);
  const { trees, crossings } = untangle(joined, single);
  const [left, right] = trees.map((tree) => leavesUnder(tree));
  expect(
    left.flatMap((a, k) => left.slice(k).filter((b) => right.indexOf(b) < right.indexOf(a))),
  ).toHaveLength(crossings);
  expect(robinsonFoulds(trees[0], joined) + robinsonFoulds(trees[1], single)).toBe(0);
});

test('languages are matched by record, name or code, never by a code that two share, and by hand above all', () => {
  const tip = (label, more) => ({ label, name: label, iso: null, glottocode: null, ...more });
  const first = [
    tip('ita', { language: '1' }),
    tip('Old_Norse'),
    tip('eve', { iso: 'eve' }),
    tip('nor', { iso: 'nor' }),
  ];
  const second = [
    tip('old norse'),
    tip('It', { language: '1' }),
    tip('Ev1', { iso: 'eve' }),
    tip('Ev2', { iso: 'eve' }),
    tip('No', { iso: 'nor' }),
  ];
  const spell = (matches) => matches.map(({ rows, by }) => `${rows.join('')} ${by}`);
  expect(spell(matchTips(first, second))).toEqual(['01 record', '10 name', '34 ISO code']);
  expect(
    spell(
      matchTips(first, second, [
        ['eve', 'Ev2'],
        ['nor', null],
      ]),
    ),
  ).toEqual(['01 record', '10 name', '23 hand']);
});
