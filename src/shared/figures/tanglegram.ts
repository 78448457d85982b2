import type { Agreement } from '../comparison/compare.ts';
import { leavesUnder } from '../trees/tree.ts';
import { MARGIN, type Figure } from './figure.ts';
import { boxPath, fill, PathsByKey, round, stroke, text } from './marks.ts';
import { branches, depths, places } from './phylogram.ts';
import { widestText, wrapText, type FigureStyle } from './style.ts';

export interface TanglegramData extends Pick<Agreement, 'trees' | 'differing'> {
  titles: string[];
  /** By side, then row. */
  names: string[][];
  selected?: ReadonlySet<string>;
}

/** Two trees face to face, with a line for each language. A branch that the other tree lacks stands out. */
export function tanglegram(
  { trees, differing, titles, names, selected }: TanglegramData,
  style: FigureStyle,
): Figure {
  const { fontSize, theme, lineWidth } = style;
  const { labels } = trees[0];
  const rowHeight = (labels.length > 40 ? 1.3 : 1.6) * fontSize;
  const labelWidths = names.map((side) => widestText(style, side) + fontSize);
  const room = Math.max(150, style.width - 2 * MARGIN - labelWidths[0] - labelWidths[1]);
  const width = room + 2 * MARGIN + labelWidths[0] + labelWidths[1];
  const treeWidth = 0.37 * room;
  const headings = titles.map((title) => wrapText(style, title, width / 2 - 2 * MARGIN));
  const top = MARGIN + (Math.max(...headings.map(({ length }) => length)) + 0.5) * 1.3 * fontSize;
  const ys = trees.map((tree) => places(tree).map((place) => top + (place + 0.5) * rowHeight));
  const mirror = (side: number, x: number): number => (side ? width - x : x);

  const bands = [0, 1].flatMap((side) =>
    labels.flatMap((label, row) => {
      const left = side ? width - MARGIN - treeWidth - labelWidths[1] : MARGIN + treeWidth;
      return selected?.has(label)
        ? boxPath({ left, top: ys[side][row] - rowHeight / 2, width: labelWidths[side], height: rowHeight })
        : [];
    }),
  );
  const halves = trees.flatMap((tree, side) => {
    const depth = depths(tree, false);
    const x = depth.map((level) => mirror(side, MARGIN + (treeWidth * level) / depth[0]));
    const align = side ? 'right' : 'left';
    return [
      ...headings[side].map((line, k) =>
        text(style, mirror(side, MARGIN), MARGIN + (k + 0.5) * 1.3 * fontSize, line, {
          align,
          colour: theme.muted,
        }),
      ),
      ...branches(style, { tree, marked: new Set(differing[side]) }, x, ys[side]),
      ...names[side].map((name, row) =>
        text(style, mirror(side, MARGIN + treeWidth + fontSize / 2), ys[side][row], name, { align }),
      ),
    ];
  });
  const [from, to] = [0, 1].map((side) => round(mirror(side, MARGIN + treeWidth + labelWidths[side])));
  const middle = round((from + to) / 2);
  const lines = new PathsByKey<boolean>();
  labels.forEach((label, row) => {
    const [a, b] = ys.map((y) => round(y[row]));
    lines.add(selected?.has(label) ?? false, `M${from} ${a}C${middle} ${a} ${middle} ${b} ${to} ${b}`);
  });
  const plot = { left: MARGIN, top, width: width - 2 * MARGIN, height: labels.length * rowHeight };
  return {
    width,
    height: top + plot.height + MARGIN,
    plot,
    marks: [
      ...(bands.length ? [fill(bands.join(''), theme.highlight)] : []),
      ...halves,
      ...[...lines].map(([chosen, path]) =>
        stroke(path, chosen ? theme.palette[0] : theme.muted, (chosen ? 1.4 : 0.5) * lineWidth),
      ),
    ],
    hit(x, y) {
      const side = Number(x > middle);
      const row = leavesUnder(trees[side])[Math.floor((y - top) / rowHeight)];
      return row === undefined
        ? undefined
        : { members: [labels[row]], lines: [...new Set(names.map((all) => all[row]))] };
    },
  };
}
