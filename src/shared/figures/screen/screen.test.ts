import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bareLeaves, leavesUnder } from '../../analysis/trees/tree.ts';
import { range } from '../../arrays.ts';
import type { Figure } from '../figure.ts';
import type { TextMark } from '../marks.ts';
import { DEFAULT_STYLE, type FigureStyle } from '../style.ts';
import { fromTree, visibleNodes, type DrawnTree } from '../trees/drawn-tree.ts';
import { foldedTree, revealing } from './folding.ts';
import { heatmapWindow } from './heatmap-window.ts';
import { withNeighbours } from './map-zooming.ts';
import { treeWindow } from './tree-window.ts';
import { fittedTo, isInside, pannedBy, scaledBy, WHOLE, zoomed, type Zoom } from './zoom.ts';

const STYLE: FigureStyle = { ...DEFAULT_STYLE, screen: true, measure: (text) => text.length / 2 };
const SEEDED = { seed: 1, numRuns: 40 };
const TALLEST = 300;

/** Neighbours are joined in pairs, and those pairs in pairs, on branches of uneven length. */
function treeOf(size: number): DrawnTree {
  const { labels, nodes } = bareLeaves(range(size).map((row) => `L${row}`));
  for (let next = 0; next < nodes.length - 1; next += 2)
    nodes.push({ children: [next, next + 1], label: '90' });
  return fromTree({ labels, nodes: nodes.map((node, k) => ({ ...node, length: 1 + (k % 3) })) }, 'lengths');
}

const SIZE = 600;
const tree = treeOf(SIZE);
const { labels } = tree;
const values = Float64Array.from({ length: SIZE ** 2 }, (_, cell) => cell);
const DRAWINGS: Record<string, (zoom: Zoom) => Figure> = {
  tree: (zoom) => treeWindow({ tree, names: labels }, { ...STYLE, zoom }, TALLEST),
  heatmap: (zoom) =>
    heatmapWindow(
      {
        matrix: { labels, values },
        names: labels,
        order: leavesUnder(tree),
        title: '',
        scale: { min: 0, max: SIZE ** 2, exponent: 1, dark: 'low' },
        brief: (row, column) => `${row},${column}`,
        describe: (row, column) => [`${row},${column}`],
      },
      { ...STYLE, zoom, measure: () => 1 },
      TALLEST,
    ),
};

const rowNames = ({ zooming }: Figure, zoom: Zoom): TextMark[] =>
  zooming!.live!(zoom).filter(
    (mark): mark is TextMark => mark.type === 'text' && mark.style.text.startsWith('L') && !mark.rotation,
  );

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });

test.each(Object.keys(DRAWINGS))(
  'at any zoom, names on a %s stand apart, each at its own language',
  async (kind) => {
    const { zooming } = DRAWINGS[kind](WHOLE);
    await fc.assert(
      fc.property(between(0.5, 200), between(0, 400), between(-500, 500), (factor, about, pan) => {
        const zoom = pannedBy(zooming!, scaledBy(zooming!, WHOLE, factor, [about, about]), [pan, pan]);
        const figure = DRAWINGS[kind](zoom);
        const names = rowNames(figure, zoom);
        expect(names.length).toBeGreaterThan(3);
        names.forEach(({ x, y, style }, k) => {
          if (k) expect(y - names[k - 1].y).toBeGreaterThanOrEqual(style.fontSize);
          expect(figure.hit!(x, y)!.members).toEqual([style.text]);
          const { at } = zooming!.sites().find(({ members }) => members[0] === style.text)!;
          expect(zoomed(zooming!, zoom, at)[1]).toBeCloseTo(y, 1);
        });
      }),
      { ...SEEDED, numRuns: 15 },
    );
  },
);

test.each(Object.keys(DRAWINGS))(
  'a language that a %s is fitted to is named among its neighbours',
  (kind) => {
    const { zooming, hidden } = DRAWINGS[kind](WHOLE);
    expect(hidden!.length).toBeGreaterThan(SIZE / 2);
    for (const site of [0, 301, SIZE - 1].map((k) => zooming!.sites()[k])) {
      const zoom = fittedTo(zooming!, [site]);
      const figure = DRAWINGS[kind](zoom);
      expect(figure.hidden).toEqual([]);
      expect(rowNames(figure, zoom).map(({ style }) => style.text)).toContain(site.members[0]);
    }
  },
);

test('a big tree fits the window, and a small one names every tip', () => {
  expect(DRAWINGS.tree(WHOLE).height).toBeLessThan(TALLEST + STYLE.fontSize);
  const small = treeOf(69);
  expect(rowNames(treeWindow({ tree: small, names: small.labels }, STYLE, TALLEST), WHOLE)).toHaveLength(69);
});

test('a zoomed heatmap prints in each cell the value of the pair that is there', () => {
  const { zooming } = DRAWINGS.heatmap(WHOLE);
  const figure = DRAWINGS.heatmap(scaledBy(zooming!, WHOLE, 60, [100, 200]));
  const printed = figure.marks.filter(
    (mark): mark is TextMark => mark.type === 'text' && isInside(figure.plot, [mark.x, mark.y]),
  );
  expect(printed.length).toBeGreaterThanOrEqual(81);
  for (const { x, y, style } of printed) expect(figure.hit!(x, y)!.lines).toEqual([style.text]);
});

test('zooming keeps the point under the pointer, and no pan leaves the figure', async () => {
  const area = { left: 10, top: 20, width: 300, height: 200 };
  const zooming = { area, most: 50, sites: () => [] };
  await fc.assert(
    fc.property(
      between(1, 99),
      between(10, 310),
      between(20, 220),
      between(-1e5, 1e5),
      (factor, x, y, pan) => {
        const zoom = scaledBy(zooming, WHOLE, factor, [x, y]);
        expect(zoomed(zooming, zoom, [x, y])).toEqual([expect.closeTo(x), expect.closeTo(y)]);
        const panned = pannedBy(zooming, zoom, [pan, -pan]);
        const [[left, top], [right, bottom]] = [
          zoomed(zooming, panned, [10, 20]),
          zoomed(zooming, panned, [310, 220]),
        ];
        expect(Math.max(left - 10, top - 20, 310 - right, 220 - bottom)).toBeLessThan(1e-6);
      },
    ),
    SEEDED,
  );
});

test('folding hides only clades, and seeking a language undoes what hides it', () => {
  const eight = treeOf(8);
  const folding = {
    collapsed: [
      ['L0', 'L1'],
      ['L1', 'L2'],
    ],
    focused: [['L0', 'L1', 'L2', 'L3']],
  };
  const tipsOf = (folded: DrawnTree): string[] =>
    visibleNodes(folded).tips.map((node) => folded.nodes[node].collapsed ?? folded.labels[node]);
  const seeking = (label: string): string[] =>
    tipsOf(foldedTree(eight, revealing(folding, new Set([label])), String));
  expect(tipsOf(foldedTree(eight, folding, String))).toEqual(['0,1', 'L2', 'L3']);
  expect(seeking('L1')).toEqual(['L0', 'L1', 'L2', 'L3']);
  expect(seeking('L7')).toEqual(['0,1', 'L2', 'L3', 'L4', 'L5', 'L6', 'L7']);
  expect(visibleNodes(eight).tips).toHaveLength(8);
});

test('a map of one language takes in its nearest neighbours, and a map of several does not', () => {
  const places = range(20).map((k): [number, number] | null => (k === 3 ? null : [5 * k, 0]));
  expect(withNeighbours(places, [0])).toEqual([0, 1, 2, 4, 5, 6, 7, 8]);
  expect(withNeighbours(places, [0, 9, 12])).toEqual([0, 9, 12]);
});
