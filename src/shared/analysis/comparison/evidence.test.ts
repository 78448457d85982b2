import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../arrays.ts';
import { bareLeaves, leavesUnder } from '../trees/tree.ts';
import { verdictsOf } from './evidence.ts';

/** Joins two or three subtrees at a time, and marks some joins as unresolved. */
function treeOf(size, picks) {
  const tree = bareLeaves(range(size).map(String));
  for (let open = range(size), k = 0; open.length > 1;) {
    const count = Math.min(open.length, picks[k++] % 5 ? 2 : 3);
    const children = range(count).map(() => open.splice(picks[k++] % open.length, 1)[0]);
    open.push(tree.nodes.push({ children, unresolved: picks[k++] % 3 === 0 }) - 1);
  }
  return tree;
}

test('verdicts are those that sets of shared languages give', async () => {
  const picks = fc.array(fc.nat(), { minLength: 60, maxLength: 60 });
  const seen = new Set();
  await fc.assert(
    fc.property(picks, picks, fc.subarray(range(8)), (ours, theirs, rows) => {
      const [tree, other] = [treeOf(8, ours), treeOf(9, theirs)];
      const sidesOf = (inside) => [rows.filter(inside), rows.filter((row) => !inside(row))];
      const splits = other.nodes.map(({ unresolved }, node) => ({
        unresolved,
        sides: sidesOf((row) => leavesUnder(other, node).includes(8 - row)),
      }));
      const expected = tree.nodes.map((_, node) => {
        const own = sidesOf((row) => leavesUnder(tree, node).includes(row));
        if (own.some(({ length }) => length < 2)) return 'undecided';
        if (splits.some(({ sides }) => sides.some((side) => side.join() === own[0].join())))
          return 'confirmed';
        const crosses = (sides) => own.every((a) => sides.every((b) => a.some((row) => b.includes(row))));
        return splits.some(({ sides, unresolved }) => !unresolved && crosses(sides))
          ? 'contradicted'
          : 'undecided';
      });
      expect(verdictsOf(tree, { tree: other, shared: rows.map((row) => [row, 8 - row]) })).toEqual(expected);
      for (const verdict of expected) seen.add(verdict);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(seen.size).toBe(3);
});
