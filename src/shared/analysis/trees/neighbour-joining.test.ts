import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { reordered } from '../../../../test/matrices.ts';
import { TIED_SHAPES, tiedMatrix } from '../../../../test/tied-matrices.ts';
import { range, sum } from '../../arrays.ts';
import { buildTree, rowsByLabel } from './linkage.ts';

/** Tries every pair at every step. Of those that tie, it joins the first by label. */
function slowly({ labels, values }) {
  const n = labels.length;
  const nodes = rowsByLabel(labels);
  const d = nodes.map((i) => nodes.map((j) => values[i * n + j]));
  const tie = 1e-12 * Math.max(1, d[0][1]);
  const merges = [];
  for (let live = range(n); live.length > 1;) {
    const u = d.map((row) => (live.length > 2 ? sum(live.map((k) => row[k])) / (live.length - 2) : 0));
    const criteria = live.map((i) => live.map((j) => (i === j ? Infinity : d[i][j] - u[i] - u[j])));
    const least = Math.min(...criteria.map((row) => Math.min(...row)));
    const partners = criteria.map((row) => live.filter((_, k) => row[k] <= least + tie));
    const first = partners.findIndex(({ length }) => length > 0);
    const [i, j] = [live[first], partners[first][0]];
    const between = d[i][j];
    const toI = (between + u[i] - u[j]) / 2;
    merges.push({
      left: nodes[i],
      right: nodes[j],
      height: 0,
      lengths: [expect.closeTo(toI, 9), expect.closeTo(between - toI, 9)],
      tied: live.length > 3 && between > tie && partners.some(({ length }) => length > 1),
    });
    nodes[i] = n + merges.length - 1;
    live = live.filter((k) => k !== j);
    for (const k of live) if (k !== i) d[i][k] = d[k][i] = (d[i][k] + d[j][k] - between) / 2;
  }
  return merges;
}

test.each(TIED_SHAPES)(
  'neighbour joining is as a search of all pairs has it, in any row order: %s',
  async (shape) => {
    const orders = fc
      .integer({ min: 3, max: 90 })
      .chain((size) => fc.shuffledSubarray(range(size), { minLength: size }));
    await fc.assert(
      fc.property(orders, fc.nat(), (order, seed) => {
        const matrix = reordered(tiedMatrix(shape, order.length, seed), order);
        expect(buildTree(matrix, 'nj').merges).toEqual(slowly(matrix));
      }),
      { numRuns: 6, seed: 1 },
    );
  },
);

test.each(['nj', 'average'])('a large tree by %s tells its progress', (method) => {
  const shares = [];
  buildTree(tiedMatrix('all equal', 400, 1), method, (share) => shares.push(share));
  expect(shares).toEqual([384, 256, 128].map((live) => 1 - live ** 2 / 400 ** 2));
});
