import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../arrays.ts';
import { Random } from '../../random.ts';
import { distanceMatrix } from '../matrices/matrix.ts';
import { leafOrder, leavesOf } from './dendrogram.ts';
import { buildTree } from './linkage.ts';
import { restsOnLowerBounds } from './lower-bounds.ts';

test('a join rests on lower bounds just where looking at each pair says so', async () => {
  let [marked, clear] = [0, 0];
  const agrees = (n, seed, method) => {
    const random = new Random(seed);
    const plain = distanceMatrix(range(n).map(String), () => random.fraction());
    const distances = { ...plain, atLeast: Uint8Array.from(plain.values, (value) => Number(value > 0.85)) };
    const tree = buildTree(distances, method);
    const under = (node) => leavesOf(leafOrder(tree), node);
    const joinsMarked = (one, other) => one.some((i) => other.some((j) => distances.atLeast[i * n + j]));
    const fork = (node) =>
      node >= n && joinsMarked(under(tree.merges[node - n].left), under(tree.merges[node - n].right));
    const expected = tree.merges.map((_, k) => {
      if (method !== 'nj') return fork(n + k);
      const parent = tree.merges.findIndex(({ left, right }) => left === n + k || right === n + k);
      if (parent < 0) return false;
      const sibling = tree.merges[parent].left + tree.merges[parent].right - (n + k);
      const outside = range(n).filter((row) => !under(n + parent).includes(row));
      return fork(n + k) && (outside.length ? joinsMarked(under(sibling), outside) : fork(sibling));
    });
    expect(restsOnLowerBounds(distances, tree)).toEqual(expected);
    if (method === 'nj') for (const rests of expected) [marked, clear] = [marked + rests, clear + !rests];
  };
  await fc.assert(
    fc.property(fc.integer({ min: 2, max: 16 }), fc.nat(), fc.constantFrom('average', 'nj'), agrees),
    { seed: 1 },
  );
  expect(Math.min(marked, clear)).toBeGreaterThan(20);
});
