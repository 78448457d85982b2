// Against SciPy, scikit-bio, ape, phangorn and vegan, on made-up data. test/peers has the inputs and the scripts.
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { INPUTS } from '../../../test/peers/inputs.ts';
import { above, largestGap, valuesOf } from '../../../test/peers/values.ts';
import { readStaged } from '../../../test/tables.ts';
import { readMatrix } from '../../main/compute/reading/matrix.ts';
import { range } from '../arrays.ts';
import { readTrees } from '../formats/tree-files.ts';
import { singleStates } from './characters/characters.ts';
import { consistency, reconstruct, retention, totalSteps } from './characters/parsimony.ts';
import { treelikeness } from './matrices/delta.ts';
import { mantel } from './matrices/mantel.ts';
import { distanceMatrix } from './matrices/matrix.ts';
import { classicalScaling } from './matrices/mds.ts';
import { partialMantel } from './matrices/partial-mantel.ts';
import { neighborNet } from './split-networks/neighbor-net.ts';
import { copheneticCorrelation } from './trees/cophenetic.ts';
import { leaveOneOut } from './trees/leave-one-out.ts';
import { buildTree } from './trees/linkage.ts';
import { pathLengths } from './trees/path-lengths.ts';
import { restrict, rootAtMidpoint } from './trees/rooting.ts';
import { robinsonFoulds } from './trees/splits.ts';
import { toTree } from './trees/tree.ts';

const [python, r] = ['python', 'r'].map(valuesOf);
const { labels } = INPUTS;
const [first, second, places] = ['first', 'second', 'places'].map((name) =>
  distanceMatrix(labels, (i, j) => INPUTS[name][i][j]),
);
const joined = toTree(buildTree(first, 'nj'));

test.each(Object.entries(python.linkages))("%s linkage is SciPy's", (method, { heights, correlation }) => {
  const tree = buildTree(first, method);
  expect(largestGap(above(pathLengths(toTree(tree))), heights)).toBeLessThan(1e-8);
  expect(copheneticCorrelation(first, tree)).toBeCloseTo(correlation, 9);
});

test("neighbour joining is ape's, and its midpoint phangorn's", () => {
  expect(largestGap(above(pathLengths(joined)), r.joinedPaths)).toBeLessThan(1e-8);
  const { nodes } = rootAtMidpoint(joined);
  const depthOf = (node) => {
    const parent = nodes.findIndex(({ children }) => children.includes(node));
    return parent < 0 ? 0 : nodes[node].length + depthOf(parent);
  };
  expect(largestGap(range(labels.length).map(depthOf), r.midpointDepths)).toBeLessThan(1e-8);
});

test("Robinson-Foulds distances are phangorn's, also when a language is left out", () => {
  expect(robinsonFoulds(joined, toTree(buildTree(second, 'nj')))).toBe(r.robinsonFoulds);
  expect(leaveOneOut(first, 'average').map((omission) => omission.robinsonFoulds)).toEqual(r.leaveOneOut);
});

test("delta scores are ape's, and Q-residuals and scaling are NumPy's and scikit-bio's", () => {
  const { deltas, qResiduals } = treelikeness(first, 1);
  expect(largestGap(deltas, r.deltas)).toBeLessThan(1e-9);
  expect(largestGap(qResiduals, python.qResiduals)).toBeLessThan(1e-9);
  expect(largestGap(classicalScaling(first).points.flat().map(Math.abs), python.scaling)).toBeLessThan(1e-7);
});

test("NeighborNet has phangorn's splits and weights", () => {
  const { cycle, splits } = neighborNet(first);
  const ours = splits.map(({ from, to, weight }) => {
    const side = cycle.slice(from, to + 1);
    return [
      range(labels.length)
        .filter((row) => side.includes(row) !== side.includes(0))
        .join(),
      expect.closeTo(weight, 5),
    ];
  });
  expect(r.splits).toEqual(Object.fromEntries(ours));
});

test("the Mantel test is scikit-bio's, and the partial one vegan's", () => {
  for (const [ours, theirs] of [
    [mantel(first, second, 1, 49_999), python.mantel],
    [partialMantel(second, first, places, 1, 49_999), r.partialMantel],
  ]) {
    expect(ours.r).toBeCloseTo(theirs.r, 9);
    // Four standard errors of the difference.
    expect(Math.abs(ours.p - theirs.p)).toBeLessThan(4 * Math.sqrt((2 * theirs.p) / 50_000));
  }
});

test("parsimony has phangorn's steps, consistency and retention", () => {
  const { newick, columns } = INPUTS.characters;
  const histories = columns.map((cells) =>
    reconstruct(readTrees(newick)[0], { states: [...'0123'], sets: singleStates(4), cells }, range(12)),
  );
  expect(histories.map(({ steps }) => steps)).toEqual(r.steps);
  const total = totalSteps(histories);
  expect(largestGap([consistency(total), retention(total)], [r.consistency, r.retention])).toBeLessThan(1e-9);
});

test.each(Object.entries(r.treeFiles))('a tree that ape wrote is read: %s', (_, text) => {
  const [tree] = readTrees(text);
  const rows = labels.map((label) => tree.labels.findIndex((name) => name.at(-1) === label.at(-1)));
  expect(largestGap(above(pathLengths(restrict(tree, rows))), r.joinedPaths)).toBeLessThan(1e-7);
});

test.each([r, python].flatMap(({ matrixFiles }) => Object.entries(matrixFiles)))(
  'a matrix that R or scikit-bio wrote is read: %s',
  async (name, text) => {
    const { write, path } = workspace();
    const { distances } = (await readMatrix({ path: path(write(name, text)), name }, { kind: 'distances' }))
      .measurement;
    expect(distances.labels.map((label) => label.replace(' ', '_'))).toEqual(labels);
    expect(largestGap(distances.values, first.values)).toBeLessThan(1e-6);
  },
);

test('an interleaved table that ape wrote is read', async () => {
  const { languages } = (await readStaged(r.tableFile, { symbols: [['?', 'unknown']] })).table;
  const binary = INPUTS.characters.columns.filter((_, k) => k % 3 === 0);
  expect(languages.map(({ values }) => values.map((value) => value ?? -1))).toEqual(
    range(12).map((row) => binary.map((cells) => cells[row])),
  );
});
