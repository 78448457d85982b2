import { describe, expect, test } from 'vitest';
import { faultsOf, NO_FAULTS } from '../../../../test/figure-faults.ts';
import { neighborNet } from '../../analysis/split-networks/neighbor-net.ts';
import { cluster } from '../../analysis/trees/clustering.ts';
import { range } from '../../arrays.ts';
import { Random } from '../../random.ts';
import { heatmap } from '../heatmap.ts';
import { languageMap } from '../map.ts';
import { shifted } from '../marks.ts';
import { drawnWithAppendix } from '../print/appendix.ts';
import { labelHandles, withEdits } from '../print/label-edits.ts';
import { scalingPlot } from '../scaling-plot.ts';
import { splitNetworkFigure } from '../split-network.ts';
import { DEFAULT_STYLE } from '../style.ts';
import { circularTree } from '../trees/circular.ts';
import { fromDendrogram } from '../trees/drawn-tree.ts';
import { rectangularTree } from '../trees/rectangular.ts';
import { treeWithHeatmap } from '../trees/tree-heatmap.ts';
import { spread } from './spread.ts';

const measure = (text) => 0.53 * text.length;
const STYLE = { ...DEFAULT_STYLE, measure };

/** Languages in a few clumps of very different sizes, some of them at one point. */
function languages(size, seed) {
  const source = new Random(seed);
  const random = () => source.fraction();
  const normal = () => random() + random() + random() - 1.5;
  const clumps = range(7).map(() => ({ x: random(), y: 0.7 * random(), width: 0.01 + 0.2 * random() ** 2 }));
  const points = [];
  while (points.length < size) {
    const { x, y, width } = clumps[Math.floor(7 * random() ** 2)];
    points.push(
      points.length && random() < 0.06 ? points.at(-1) : [x + width * normal(), y + width * normal()],
    );
  }
  const word = () =>
    range(3 + Math.floor(6 * random()))
      .map(() => 'aeiklmnost'[Math.floor(10 * random())])
      .join('');
  const labels = range(size).map((row) => `L${row}`);
  const names = labels.map((label) => `${label}${word()}${random() < 0.25 ? ` ${word()}` : ''}`);
  const stems = points.map(() => 0.03 + 0.1 * random());
  const values = Float64Array.from(
    points.flatMap((a, i) =>
      points.map((b, j) => (i === j ? 0 : Math.hypot(a[0] - b[0], a[1] - b[1]) + stems[i] + stems[j])),
    ),
  );
  return { points, matrix: { labels, values }, cast: { labels, names, groups: labels.map(() => 0) } };
}

function treeOf({ matrix, cast }) {
  const { tree } = cluster(matrix, 'average');
  return {
    ...cast,
    marked: true,
    tree: fromDendrogram(
      tree,
      tree.merges.map((_, k) => String(100 - ((37 * k) % 90))),
    ),
  };
}

const cellsOf = ({ matrix, cast }) => ({
  matrix,
  names: cast.names,
  order: range(cast.names.length),
  title: 'Distance',
  scale: { exponent: 1, dark: 'low' },
  brief: () => '',
});

const POINTS = {
  map:
    ({ points, cast }) =>
    (style) =>
      languageMap(
        { places: points.map(([x, y]) => [90 * x, 70 * y]), projection: 'equalEarth' },
        cast,
        style,
        () => undefined,
      ),
  mds:
    ({ points, cast }) =>
    (style) =>
      scalingPlot({ points, shares: [0.5, 0.2] }, cast, style),
  network({ matrix, cast }) {
    const splits = neighborNet(matrix);
    return (style) => splitNetworkFigure(splits, cast, style);
  },
};
const TREES = {
  rectangular: (set) => (style) => rectangularTree(treeOf(set), style),
  circular: (set) => (style) => circularTree(treeOf(set), style),
  'tree with heatmap': (set) => (style) => treeWithHeatmap(treeOf(set), cellsOf(set), style),
};

function printed(draw, edits = [], style = STYLE) {
  const edited = { ...style, labelEdits: new Map(edits.map((edit) => [edit.id, edit])) };
  const { marks, appendix, height, width, hidden = [] } = drawnWithAppendix({ draw }, edited);
  const all = withEdits([...marks, ...shifted(appendix?.marks ?? [], 0, height)], edited);
  return {
    marks: all,
    width,
    height: height + (appendix?.height ?? 0),
    hidden,
    labels: labelHandles(all, measure),
  };
}

/** The names that can be read off the figure: beside a point, or in the key under a number that is beside one. */
function namesRead({ marks, labels }) {
  const onPoints = marks.filter(({ tag }) => tag && !tag.id.startsWith('text'));
  const lines = Map.groupBy(onPoints, ({ tag }) => tag.id);
  const key = labels.filter(({ id }) => id.startsWith('text') && id.includes(' L')).map(({ name }) => name);
  return [...lines.values()].flatMap((own) => {
    const words = own.map(({ style }) => style.text).join(' ');
    const [first, last = first] = words.split('–').map(Number);
    return first ? key.slice(first - 1, last) : words;
  });
}

const SEEDS = range(Number(process.env.STAMMBAUM_SEEDS ?? 2));

describe.each([21, 69, 160])('%i languages at 180 mm and 8 pt', (size) => {
  test.each(Object.keys(POINTS))(
    'the %s names each once, near its point, with nothing crossed or covered',
    (kind) => {
      for (const seed of size > 100 && kind === 'network' ? SEEDS.slice(1) : SEEDS) {
        const set = languages(size, size + seed);
        const figure = printed(POINTS[kind](set));
        const { faults, longestLeader, markers } = faultsOf(figure.marks, measure);
        expect({ seed, hidden: figure.hidden, ...faults }).toEqual({ seed, hidden: [], ...NO_FAULTS });
        expect(namesRead(figure).sort()).toEqual(set.cast.names.toSorted());
        expect(markers).toBeGreaterThanOrEqual(size);
        expect(longestLeader).toBeLessThan(6.3 * STYLE.fontSize);
      }
    },
  );
});

describe.each([21, 69])('%i languages at 180 mm and 8 pt', (size) => {
  test.each(Object.keys(TREES))('no value of the %s lies on a branch, a marker or a name', (kind) => {
    for (const seed of SEEDS) {
      const { marks, labels } = printed(TREES[kind](languages(size, seed)));
      const { faults } = faultsOf(marks, measure, ({ style }) => style.lineWidth === STYLE.lineWidth);
      expect({ seed, ...faults }).toEqual({ seed, ...NO_FAULTS });
      expect(labels.filter(({ id }) => id.startsWith('value'))).toHaveLength(size - 1);
    }
  });
});

test.each([69, 160])(
  'a heatmap of %i languages fits a page, and names them in the order of their numbers',
  (size) => {
    const set = languages(size, 1);
    const { marks, width, height, labels } = printed((style) => heatmap(cellsOf(set), style));
    expect(faultsOf(marks, measure).faults).toEqual(NO_FAULTS);
    expect(width).toBeLessThanOrEqual(STYLE.width + 0.01);
    expect(height).toBeLessThan(1.3 * STYLE.width);
    expect(labels.map(({ name }) => name).filter((name) => name !== 'Distance')).toEqual(set.cast.names);
  },
);

test('the count sees crossings and overlaps', () => {
  const draw = POINTS.mds({
    points: [
      [0, 0],
      [0.1, 0],
      [1, 1],
    ],
    cast: languages(3, 1).cast,
  });
  const swapped = [
    { id: 'name L0', offset: [12, -4] },
    { id: 'name L1', offset: [-7, -4] },
  ];
  expect(faultsOf(printed(draw, swapped).marks, measure).faults.crossingLeaders).toBe(1);
  const { marks } = printed(draw);
  expect(faultsOf([...marks, ...shifted(marks, 1, 1)], measure).faults.markersOnMarkers).toBe(3);
});

test.each(Object.entries({ ...POINTS, ...TREES }))(
  'a label of the %s goes where it is put, or is hidden',
  (_, kind) => {
    const draw = kind(languages(21, 5));
    const before = printed(draw).labels;
    const own = before.filter(({ id }) => /^(name|value)/.test(id));
    for (const { id, offset, box } of [own[0], own.at(-1)]) {
      const after = printed(draw, [{ id, offset: [offset[0] + 1, offset[1] - 2] }]).labels;
      const moved = after.find((label) => label.id === id).box;
      expect(moved.left).toBeCloseTo(box.left + 8, 1);
      expect(moved.top).toBeCloseTo(box.top - 16, 1);
      const still = after.filter((label) =>
        before.some((old) => JSON.stringify(old) === JSON.stringify(label)),
      );
      expect(still.length).toBeGreaterThan(before.length - 5);
      expect(printed(draw, [{ id, hidden: true }]).labels.map((label) => label.id)).not.toContain(id);
    }
  },
);

test('a dense cloud is left where it is', () => {
  const random = new Random(1);
  const discs = range(300).map(() => ({ at: [10 * random.fraction(), 10 * random.fraction()], radius: 2 }));
  expect(spread(discs, 8)).toBe(discs);
  expect(spread(discs.slice(0, 10), 8).some(({ moved }) => moved)).toBe(true);
});
