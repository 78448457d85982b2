import { quantile } from 'd3-array';
import { bottomAxis, bottomAxisDepth } from '../axes.ts';
import { MARGIN, type Figure } from '../figure.ts';
import { boxPath, fill, text, type Mark } from '../marks.ts';
import { Obstacles, type Line } from '../obstacles.ts';
import { textWidth, type FigureStyle } from '../style.ts';
import { branches, tipsOf, type Shape, type TreeData } from '../trees/branches.ts';
import { depthAxis } from '../trees/depth-axis.ts';
import { visibleNodes } from '../trees/drawn-tree.ts';
import { guideLines, tipMarkers } from '../trees/tip-marks.ts';
import { cladeBars, cladeBarsWidth } from './clade-bars.ts';
import { namedRows, shortened, stretchesOf } from './row-names.ts';
import { prunedTree, treeRows } from './tree-rows.ts';
import { WHOLE, zoomed, type Zoom } from './zoom.ts';

/** A tree of up to so many tips is as tall as its names need. A larger one fits the window. */
const MOST_AT_FULL_HEIGHT = 80;

interface TreeWindowData extends TreeData {
  axisTitle?: string;
  /** Each named tip gets its group's marker. */
  marked?: boolean;
  /** By node. */
  cladeNames?: ReadonlyMap<number, string>;
}

/** The tips at one zoom, by rank. */
interface Layout {
  pitch: number;
  yOf(place: number): number;
  places: number[];
  named: number[];
  nameLeft(rank: number): number;
  shape: Shape;
}

/** A tree for the screen, with its root on the left. Zooming spreads its rows. `tallest` is the room in the window. */
export function treeWindow(data: TreeWindowData, style: FigureStyle, tallest: number): Figure {
  const { tree, selected, cladeNames } = data;
  const { theme, fontSize, width } = style;
  const rows = treeRows(tree);
  const tips = tipsOf(data, style, Infinity);
  const names = tips.map(({ block }) => block.lines[0] ?? '');
  const isBig = tips.length > MOST_AT_FULL_HEIGHT;
  const labelGap = (data.marked ? 1.4 : 0.6) * fontSize;
  // Among many names, the few longest are cut off before they squeeze the tree.
  const wanted = quantile(tips, isBig ? 0.98 : 1, ({ block }) => block.width)!;
  const nameWidth = Math.min(wanted, (isBig ? 0.28 : 0.45) * width);

  const root = tree.nodes.length - 1;
  const hasAxis = tree.scale !== 'levels';
  const { axis, span, left, xOf, xOfValue, ...across } = depthAxis(
    { scale: tree.scale, root: tree.nodes[root].depth, deepest: rows.spans[root].deepest },
    hasAxis ? (data.axisTitle ?? '') : undefined,
    labelGap + nameWidth + (cladeNames?.size ? cladeBarsWidth(style) : 0),
    style,
  );
  const top = MARGIN + fontSize;
  const below = (hasAxis ? bottomAxisDepth(style, axis) : 0) + MARGIN;
  const roomy = (tips.length > 40 ? 1.3 : 1.65) * fontSize;
  const height = Math.min(rows.length * roomy, isBig ? tallest - top - below : Infinity);
  const plot = { left, top, width: across.width, height: height + fontSize / 2 };
  const right = left + plot.width;

  const frame = { area: { left: 0, top, width, height }, upright: true };
  const [bottom, gap] = [top + height, 1.05 * fontSize];
  const ranks = [...tips.keys()];
  const chosen = ranks.filter((k) => rows.leaves[k].some((row) => selected?.has(tree.labels[row])));
  const wedges = ranks.filter((k) => rows.leaves[k].length > 1);

  function layOut(zoom: Zoom): Layout {
    const pitch = (zoom.scale * height) / rows.length;
    const yOf = (place: number): number => zoomed(frame, zoom, [0, top + (place * height) / rows.length])[1];
    const places = tips.map(({ node }) => yOf(rows.places[node]));
    const named = namedRows(places, { pitch, gap, from: top, to: bottom }, [...chosen, ...wedges]);
    // A name among other tips' branches would cover them, so then the names stand in a column.
    const nameLeft = (k: number): number => (pitch < gap ? right : xOf(tips[k].depth)) + labelGap;
    const near = (y: number): number => Math.max(-fontSize, Math.min(bottom + below + 2 * fontSize, y));
    const shape: Shape = {
      point: (depth, y) => [xOf(depth), near(y)],
      across: (depth, from, to) => [from, to].map((y) => shape.point(depth, y)),
      spread: Math.min(0.65 * fontSize, 0.45 * pitch * rows.wedge),
    };
    return { pitch, yOf, places, named, nameLeft, shape };
  }

  function live(zoom: Zoom): Mark[] {
    const { pitch, yOf, places, named, nameLeft, shape } = layOut(zoom);
    const from = (top - yOf(0)) / pitch;
    const pruned = prunedTree(tree, rows, { from, to: from + height / pitch, pitch, room: gap });
    const shown = named.map((k) => {
      const name = shortened(style, names[k], nameWidth);
      const band = Math.max(gap, Math.min(pitch, 2 * fontSize));
      const box = { left: nameLeft(k) - labelGap, top: places[k] - band / 2, height: band };
      return { k, name, box: { ...box, width: labelGap + textWidth(style, name) + 2 } };
    });
    const obstacles = new Obstacles();
    for (const { box } of shown) obstacles.addBox(box);
    const drawn = branches(
      { ...data, tree: pruned },
      { ...style, lineWidth: Math.max(0.4, Math.min(style.lineWidth, pitch / 3)) },
      shape,
      wedges.filter((k) => places[k] > top - gap && places[k] < bottom + gap).map((k) => tips[k]),
      visibleNodes(pruned).tips.map((node) => yOf(rows.places[node])),
      obstacles,
    );
    const isChosen = new Set(chosen);
    const bands = [
      ...shown.flatMap(({ k, box }) => (isChosen.has(k) ? box : [])),
      ...(pitch < gap ? stretchesOf(chosen) : []).map(([first, last]) => ({
        left,
        top: places[first] - Math.max(0.6, pitch / 2),
        width: plot.width + 3,
        height: places[last] - places[first] + Math.max(1.2, pitch),
      })),
    ];
    const guides = (pitch < gap ? named : []).map((k): Line => [
      [xOf(tips[k].depth), places[k]],
      [nameLeft(k) - 2, places[k]],
    ]);
    const stretchOf = (node: number): [number, number] => [
      Math.max(top, yOf(rows.spans[node].from)),
      Math.min(bottom, yOf(rows.spans[node].to)),
    ];
    const margins = [
      { left: 0, top: 0, width, height: top - fontSize / 2 },
      { left: 0, top: top + plot.height, width, height: below + 1 },
    ];
    return [
      ...(bands.length ? [fill(bands.map(boxPath).join(''), theme.highlight)] : []),
      ...guideLines(guides, style),
      ...drawn.marks,
      fill(margins.map(boxPath).join(''), theme.paper),
      ...(cladeNames ? cladeBars(tree, cladeNames, stretchOf, style) : []),
      ...(hasAxis ? bottomAxis(style, axis, plot, xOfValue) : []),
      ...tipMarkers(data.marked ? named.map((k) => tips[k]) : [], style, (at) => [
        nameLeft(named[at]) - labelGap / 2,
        places[named[at]],
      ]),
      ...shown.map(({ k, name }) => text(style, nameLeft(k), places[k], name, { colour: tips[k].ink })),
    ];
  }

  const atRest = layOut(style.zoom ?? WHOLE);
  let whole: ReturnType<typeof branches> | undefined;
  const unlabelled = (): TreeData => ({
    ...data,
    tree: { ...tree, nodes: tree.nodes.map((node) => (node.label ? { ...node, label: undefined } : node)) },
  });
  const legible = (rows.length * roomy) / height;
  return {
    width,
    height: top + plot.height + below,
    plot,
    heights: tree.scale === 'heights' ? [span, 0] : undefined,
    marks: [],
    hidden: atRest.pitch < gap ? names.filter((_, k) => !atRest.named.includes(k)) : [],
    zooming: {
      ...frame,
      legible,
      most: 2.5 * legible,
      live,
      sites: () =>
        tips.map(({ node, depth }, k) => ({
          members: rows.leaves[k].map((row) => tree.labels[row]),
          lines: [names[k]],
          at: [xOf(depth) + labelGap, top + (rows.places[node] * height) / rows.length],
        })),
    },
    hit(x, y) {
      if (y < top - gap / 2 || y > bottom + gap / 2) return undefined;
      const { named, places, pitch, nameLeft, shape } = atRest;
      const k = named.find(
        (k) => x > nameLeft(k) - labelGap && Math.abs(y - places[k]) <= Math.max(gap, pitch) / 2,
      );
      whole ??= branches(unlabelled(), style, shape, tips, places);
      return whole.hit(x, y, k === undefined ? undefined : tips[k]);
    },
  };
}
