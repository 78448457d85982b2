import { foldTree, leavesUnder, type Tree } from '../trees/tree.ts';
import { listSome } from '../wording.ts';
import { bottomAxis, bottomAxisDepth, roundAxis } from './axes.ts';
import { MARGIN, type Figure } from './figure.ts';
import { boxPath, fill, PathsByKey, round, stroke, text, type Mark } from './marks.ts';
import { textWidth, widestText, type FigureStyle } from './style.ts';

export interface PhylogramData {
  /** Inner nodes' labels are drawn, as support. */
  tree: Tree;
  /** By row. */
  names: string[];
  /** With this, branches have their lengths, over an axis. Without, the tips line up. */
  axisTitle?: string;
  colours?: string[];
  inks?: (string | null)[];
  /** Nodes whose branch stands out. */
  marked?: ReadonlySet<number>;
  selected?: ReadonlySet<string>;
}

/** Each node's distance from the root; a negative branch is drawn as none. */
export function depths(tree: Tree, useLengths: boolean): number[] {
  if (!useLengths) {
    const levels = foldTree(
      tree,
      () => 0,
      (below) => 1 + below.reduce((a, b) => Math.max(a, b)),
    );
    return levels.map((level) => levels.at(-1)! - level);
  }
  const depth = tree.nodes.map(() => 0);
  for (let node = depth.length - 1; node >= 0; node--) {
    for (const child of tree.nodes[node].children)
      depth[child] = depth[node] + Math.max(0, tree.nodes[child].length ?? 0);
  }
  return depth;
}

/** Each node's place from the top, in rows. */
export function places(tree: Tree): number[] {
  const placeOf = new Map(leavesUnder(tree).map((row, place) => [row, place]));
  return foldTree(
    tree,
    (row) => placeOf.get(row)!,
    (below) => (below[0] + below.at(-1)!) / 2,
  );
}

/** Right-angled branches between nodes at these points. */
export function branches(
  style: FigureStyle,
  data: Pick<PhylogramData, 'tree' | 'colours' | 'marked'>,
  x: number[],
  y: number[],
): Mark[] {
  const { tree, colours, marked } = data;
  const { theme, lineWidth } = style;
  const plain = colours ? theme.muted : theme.ink;
  const colourOf = foldTree(
    tree,
    (row) => colours?.[row] ?? plain,
    (below) => (new Set(below).size === 1 ? below[0] : plain),
  );
  const paths = new PathsByKey<string>();
  let standingOut = '';
  tree.nodes.forEach(({ children }, node) => {
    if (children.length)
      paths.add(colourOf[node], `M${round(x[node])} ${round(y[children[0]])}V${round(y[children.at(-1)!])}`);
    for (const child of children) {
      const path = `M${round(x[node])} ${round(y[child])}H${round(x[child])}`;
      if (marked?.has(child)) standingOut += path;
      else paths.add(colourOf[child], path);
    }
  });
  const marks = [...paths].map(([colour, path]) => stroke(path, colour, lineWidth));
  return standingOut ? [...marks, stroke(standingOut, theme.palette[1], 2.2 * lineWidth)] : marks;
}

/** Just above the branch that ends at the node. */
export const supportLabel = (style: FigureStyle, x: number, y: number, label: string): Mark =>
  text(style, x - 1.5, y - 0.45 * style.fontSize, label, {
    align: 'right',
    size: 0.72 * style.fontSize,
    colour: style.theme.muted,
  });

/** Any rooted tree, with its root on the left. */
export function phylogram(data: PhylogramData, style: FigureStyle): Figure {
  const { tree, names, axisTitle, selected } = data;
  const { fontSize, theme } = style;
  const rowHeight = (names.length > 40 ? 1.3 : 1.65) * fontSize;
  const depth = depths(tree, axisTitle !== undefined);
  const deepest = depth.reduce((a, b) => Math.max(a, b));
  const labelWidth = widestText(style, names) + 0.5 * fontSize;
  const left = MARGIN + (axisTitle ? 2 : 0.5) * fontSize;
  const plotWidth = Math.max(60, style.width - left - labelWidth - MARGIN);
  const plot = {
    left,
    top: MARGIN + 0.3 * fontSize,
    width: plotWidth,
    height: (names.length + 0.3) * rowHeight,
  };
  const axis = roundAxis(axisTitle ?? '', deepest, plotWidth / (7 * fontSize));
  const xOf = (value: number): number => left + (plotWidth * value) / (axisTitle ? axis.max : deepest || 1);
  const x = depth.map(xOf);
  const y = places(tree).map((place) => plot.top + (place + 0.5) * rowHeight);

  const bands = names.flatMap((name, row) =>
    selected?.has(tree.labels[row])
      ? boxPath({
          left: x[row] + 1,
          top: y[row] - rowHeight / 2,
          width: textWidth(style, name) + fontSize,
          height: rowHeight,
        })
      : [],
  );
  return {
    width: left + plotWidth + labelWidth + MARGIN,
    height: plot.top + plot.height + (axisTitle ? bottomAxisDepth(style) : 0) + MARGIN,
    plot,
    marks: [
      ...(bands.length ? [fill(bands.join(''), theme.highlight)] : []),
      ...branches(style, data, x, y),
      ...names.map((name, row) =>
        text(style, x[row] + 0.5 * fontSize, y[row], name, { colour: data.inks?.[row] ?? undefined }),
      ),
      ...tree.nodes.flatMap(({ label }, node) =>
        label && node >= names.length ? supportLabel(style, x[node], y[node], label) : [],
      ),
      ...(axisTitle ? bottomAxis(style, axis, plot, xOf) : []),
    ],
    hit(atX, atY) {
      const gaps = x.map((nodeX, node) =>
        Math.hypot(node < names.length ? Math.max(0, nodeX - atX) : (nodeX - atX) / 2, y[node] - atY),
      );
      const node = gaps.reduce((best, gap, k) => (gap < gaps[best] ? k : best), 0);
      if (gaps[node] > rowHeight / 2) return undefined;
      const rows = leavesUnder(tree, node);
      return {
        members: rows.map((row) => tree.labels[row]),
        lines: [listSome(rows.map((row) => names[row]))],
      };
    },
  };
}
