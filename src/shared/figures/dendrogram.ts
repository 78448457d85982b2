import { leafOrder, leavesOf, nodeHeights, TIE, type Dendrogram } from '../trees/dendrogram.ts';
import { formatValue, listSome, plural } from '../wording.ts';
import { bottomAxis, bottomAxisDepth, roundAxis } from './axes.ts';
import { MARGIN, type Figure, type Hit } from './figure.ts';
import type { Cast } from './language-points.ts';
import { boxPath, dot, fill, PathsByKey, round, stroke, text, type Mark } from './marks.ts';
import { supportLabel } from './phylogram.ts';
import { textWidth, widestText, type FigureStyle } from './style.ts';

export interface DendrogramData extends Omit<Cast, 'labels'> {
  tree: Dendrogram;
  axisTitle: string;
  /** Support, by merge. */
  mergeLabels?: (string | undefined)[];
  /** Merges to draw dashed. */
  unresolved?: number[];
  /** Branches have their clusters' colours below this height. */
  cut?: number | null;
  /** The screen draws its own line, which can be dragged. */
  drawCut?: boolean;
}

const LEAST_PLOT_WIDTH = 120;

/** Root on the left, each join at its true height. */
export function dendrogram(data: DendrogramData, style: FigureStyle): Figure {
  const { tree, names, colours, inks, cut = null, selected } = data;
  const { theme, fontSize, lineWidth } = style;
  const leaves = names.length;
  const layout = leafOrder(tree);
  const heights = nodeHeights(tree);
  const rowHeight = (leaves > 40 ? 1.3 : 1.65) * fontSize;
  const labelGap = 0.9 * fontSize;
  const labelWidth = labelGap + widestText(style, names);
  const axis = roundAxis(data.axisTitle, heights.at(-1)!, (style.width - labelWidth) / (7 * fontSize));
  const left = MARGIN + textWidth(style, formatValue(axis.max)) / 2;
  const plot = {
    left,
    top: MARGIN + fontSize,
    width: Math.max(LEAST_PLOT_WIDTH, style.width - left - labelWidth - MARGIN),
    height: (leaves + 0.3) * rowHeight,
  };
  const right = plot.left + plot.width;
  const width = right + labelWidth + MARGIN;
  const xOf = (height: number): number => round(right - (plot.width * height) / axis.max);
  const y = new Float64Array(heights.length);
  layout.order.forEach((leaf, place) => (y[leaf] = round(plot.top + (place + 0.5) * rowHeight)));
  tree.merges.forEach(({ left, right }, k) => (y[leaves + k] = round((y[left] + y[right]) / 2)));

  const colourOf = (node: number): string =>
    node < leaves || heights[node] <= (cut ?? Infinity) + TIE
      ? colours[layout.order[layout.start[node]]]
      : theme.muted;

  const unresolved = new Set(data.unresolved);
  const [solid, dashed] = [new PathsByKey<string>(), new PathsByKey<string>()];
  const atNodes: Mark[] = [];
  tree.merges.forEach(({ left, right, tied }, k) => {
    const x = xOf(heights[leaves + k]);
    const paths = unresolved.has(k) ? dashed : solid;
    paths.add(colourOf(leaves + k), `M${x} ${y[left]}V${y[right]}`);
    for (const child of [left, right]) paths.add(colourOf(child), `M${x} ${y[child]}H${xOf(heights[child])}`);
    if (data.mergeLabels?.[k]) atNodes.push(supportLabel(style, x, y[leaves + k], data.mergeLabels[k]));
    if (tied) atNodes.push(dot(x, y[leaves + k], 0.28 * fontSize, theme.paper, theme.ink));
  });

  const bands = layout.order
    .filter((leaf) => selected?.has(tree.labels[leaf]))
    .map((leaf) =>
      boxPath({ left: right, top: y[leaf] - rowHeight / 2, width: labelWidth + MARGIN, height: rowHeight }),
    );
  const marks = [
    ...(bands.length ? [fill(bands.join(''), theme.highlight)] : []),
    ...[...solid].map(([colour, path]) => stroke(path, colour, lineWidth)),
    ...[...dashed].map(([colour, path]) => stroke(path, colour, lineWidth, true)),
    ...atNodes,
    ...bottomAxis(style, axis, plot, xOf),
    ...layout.order.map((leaf) =>
      text(style, right + labelGap, y[leaf], names[leaf], { colour: inks?.[leaf] ?? undefined }),
    ),
  ];
  if (cut !== null && data.drawCut && cut <= axis.max) {
    marks.push(
      stroke(`M${xOf(cut)} ${MARGIN}V${round(plot.top + plot.height)}`, theme.ink, 0.6 * lineWidth, true),
    );
  }

  /** A leaf from its label, or else the node whose join or branch is nearest. */
  function nodeAt(x: number, atY: number): number | undefined {
    if (x > right) return layout.order[Math.floor((atY - plot.top) / rowHeight)];
    const beyond = (value: number, from: number, to: number): number => Math.max(0, from - value, value - to);
    let best: { node?: number; gap: number } = { gap: rowHeight / 2 };
    tree.merges.forEach(({ left, right }, k) => {
      const joinX = xOf(heights[leaves + k]);
      const offer = (node: number, gap: number): unknown => gap < best.gap && (best = { node, gap });
      offer(leaves + k, Math.hypot(x - joinX, beyond(atY, y[left], y[right])));
      for (const child of [left, right])
        offer(child, Math.hypot(beyond(x, joinX, xOf(heights[child])), atY - y[child]));
    });
    return best.node;
  }

  function hit(x: number, atY: number): Hit | undefined {
    const node = nodeAt(x, atY);
    if (node === undefined) return undefined;
    const rows = leavesOf(layout, node);
    const lines = [listSome(rows.map((row) => names[row]))];
    if (node >= leaves) {
      const { height, tied } = tree.merges[node - leaves];
      const atLeast = unresolved.has(node - leaves) ? 'at least ' : '';
      lines.push(`${plural(rows.length, 'language')}, joined at ${atLeast}${formatValue(height)}`);
      if (tied) lines.push('Another join was equally close.');
    }
    return { members: rows.map((row) => tree.labels[row]), lines };
  }

  return {
    width,
    height: plot.top + plot.height + bottomAxisDepth(style) + MARGIN,
    plot,
    heights: [axis.max, 0],
    hit,
    marks,
  };
}
