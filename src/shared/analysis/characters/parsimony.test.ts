import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../arrays.ts';
import { cognateCharacters } from '../../sources/words/characters.ts';
import { bareLeaves } from '../trees/tree.ts';
import { reconstruct } from './parsimony.ts';

const SETS = [[0], [1], [2], [0, 1], [1, 2]];

/** Joins two or three subtrees at a time. */
function treeOf(size, picks) {
  const tree = bareLeaves(range(size).map(String));
  for (let open = range(size), k = 0; open.length > 1;) {
    const count = Math.min(open.length, 2 + (picks[k++] % 2));
    const children = range(count).map(() => open.splice(picks[k++] % open.length, 1)[0]);
    open.push(tree.nodes.push({ children }) - 1);
  }
  return tree;
}

/** Every way of giving each node a state that takes the fewest steps. */
function shortestHistories({ nodes }, cells) {
  const all = nodes.reduce(
    (partial, _, node) =>
      partial.flatMap((some) => (SETS[cells[node]] ?? [0, 1, 2]).map((state) => [...some, state])),
    [[]],
  );
  const stepsOf = (states) =>
    nodes.flatMap(({ children }, node) => children.filter((child) => states[child] !== states[node])).length;
  const costs = all.map(stepsOf);
  const steps = costs.reduce((a, b) => Math.min(a, b));
  return { steps, shortest: all.filter((_, k) => costs[k] === steps) };
}

test('steps, ancestors and changes are those of all the shortest histories', async () => {
  const tips = fc.array(fc.integer({ min: -2, max: 4 }), { minLength: 2, maxLength: 6 });
  await fc.assert(
    fc.property(tips, fc.array(fc.nat(), { minLength: 24, maxLength: 24 }), (cells, picks) => {
      const tree = treeOf(cells.length, picks);
      const character = {
        label: '',
        name: '',
        states: [...'abc'],
        sets: SETS,
        cells: Int16Array.from(cells),
      };
      const found = reconstruct(tree, character, range(cells.length));
      const { steps, shortest } = shortestHistories(tree, cells);
      const statesAt = (node, among) => [...new Set(among.map((states) => states[node]))].sort();
      expect(found.steps).toBe(steps);
      expect(found.most).toBe(
        shortestHistories(
          { nodes: [...tree.nodes.slice(0, cells.length), { children: range(cells.length) }] },
          cells,
        ).steps,
      );
      tree.nodes.forEach(({ children }, node) => {
        if (children.length) expect(found.sets[found.cells[node]]).toEqual(statesAt(node, shortest));
        for (const child of children) {
          const changing = shortest.filter((states) => states[child] !== states[node]);
          const change = found.changes.find((one) => one.node === child);
          expect(change ? [found.sets[change.from], found.sets[change.to], change.ambiguous] : []).toEqual(
            changing.length
              ? [statesAt(node, changing), statesAt(child, changing), changing.length < shortest.length]
              : [],
          );
        }
      });
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a cognate set is unknown where its concept has no judged form, and loans count as the run says', () => {
  const cells = [
    [{ text: 'hand', sets: ['1'] }],
    [
      { text: 'main', sets: ['2'] },
      { text: 'hant', sets: ['1'], loan: true },
    ],
    [{ text: 'ruka' }],
    [],
  ];
  const list = { concepts: [{ label: 'hand' }], languages: cells.map((forms) => ({ cells: [forms] })) };
  const coded = (loans) =>
    cognateCharacters(list, { loans }).characters.map(({ label, cells }) => [label, ...cells]);
  expect(coded('out')).toEqual([
    ['hand 1', 1, 0, -1, -1],
    ['hand 2', 0, 1, -1, -1],
  ]);
  expect(coded('in')[0]).toEqual(['hand 1', 1, 1, -1, -1]);
});
