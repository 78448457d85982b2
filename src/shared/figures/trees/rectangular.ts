import { sum } from '../../arrays.ts';
import { bottomAxis, bottomAxisDepth, scaleBar, scaleBarDepth } from '../axes.ts';
import { MARGIN, type Figure } from '../figure.ts';
import { boxPath, fill, round, stroke, textBlock } from '../marks.ts';
import { Obstacles, type Line } from '../obstacles.ts';
import { widestBlock, type FigureStyle } from '../style.ts';
import { branches, spaceTips, tipsOf, type Shape, type Tip, type TreeData } from './branches.ts';
import { depthAxis } from './depth-axis.ts';
import { tipMarkers } from './tip-marks.ts';

export interface ScaledTreeData extends TreeData {
  axisTitle?: string;
  ruler?: 'axis' | 'bar' | 'none';
  /** The height at which to draw a cut, as a thin solid line, since dashes mean unresolved. The screen draws its own, which can be dragged. */
  cutLine?: number | null;
  /** Each tip gets its group's marker. */
  marked?: boolean;
}

/** The root on the left or, where `xOf` falls, on the right. */
export const rightAngles = (xOf: (depth: number) => number, { fontSize }: FigureStyle): Shape => ({
  point: (depth, y) => [xOf(depth), y],
  across: (depth, from, to) => [
    [xOf(depth), from],
    [xOf(depth), to],
  ],
  spread: 0.65 * fontSize,
});

/** How tall the tips stand: with room to breathe, or as near to `wanted` as their names allow. */
export function rowsHeight(tips: Tip[], { fontSize, width }: FigureStyle, wanted?: number): number {
  const needed = sum(tips.map(({ breadth }) => breadth));
  const gap = (tips.length > 40 ? 0.15 : 0.5) * fontSize;
  const unnamed = Math.min(tips.length * fontSize, width);
  return wanted === undefined
    ? Math.max(unnamed, needed + gap * tips.length)
    : Math.max(wanted, 0.9 * needed, fontSize);
}

/** A dendrogram or a phylogram, with its root on the left. */
export function rectangularTree(data: ScaledTreeData, style: FigureStyle): Figure {
  const { tree, selected, cutLine = null } = data;
  const { theme, fontSize, lineWidth } = style;
  const ruler = tree.scale === 'levels' ? 'none' : (data.ruler ?? 'axis');
  const tips = tipsOf(data, style, 0.45 * style.width);
  const labelGap = (data.marked ? 1.4 : 0.6) * fontSize;
  const labelWidth = labelGap + widestBlock(tips.map(({ block }) => block));
  const title = ruler === 'axis' ? (data.axisTitle ?? '') : undefined;
  const { axis, span, left, width, after, xOf, xOfValue } = depthAxis(tree, title, labelWidth, style);
  const top = MARGIN + (tree.scale === 'heights' ? 1 : 0.3) * fontSize;
  const below = { axis: bottomAxisDepth(style, axis), bar: scaleBarDepth(style), none: 0 }[ruler] + MARGIN;
  const rows = rowsHeight(tips, style, style.height && style.height - top - below - fontSize / 2);
  const plot = { left, top, width, height: rows + fontSize / 2 };

  const places = spaceTips(tips, rows).map((place) => top + place);
  const bands = tips.map(({ depth, breadth, block }, k) => {
    const height = Math.max(breadth, rows / tips.length);
    return { left: xOf(depth), top: places[k] - height / 2, width: labelGap + block.width + 2, height };
  });
  const obstacles = new Obstacles();
  for (const band of bands) obstacles.addBox(band);
  const cut = cutLine !== null && tree.scale === 'heights' && cutLine <= span ? xOfValue(cutLine) : null;
  obstacles.addBox({ left: 0, top: top + plot.height - 1, width: style.width, height: below });
  const guides = (cut === null ? [] : [cut]).map((x): Line => [
    [x, MARGIN],
    [x, top + plot.height],
  ]);
  const drawn = branches(data, style, rightAngles(xOf, style), tips, places, obstacles, guides);
  const chosen = bands.filter((_, k) => selected?.has(tree.labels[tips[k].node]));

  return {
    width: left + width + after,
    height: top + plot.height + below,
    plot,
    heights: tree.scale === 'heights' ? [span, 0] : undefined,
    marks: [
      ...(chosen.length ? [fill(chosen.map(boxPath).join(''), theme.highlight)] : []),
      ...(cut === null
        ? []
        : [stroke(`M${round(cut)} ${MARGIN}V${round(top + plot.height)}`, theme.muted, 0.4 * lineWidth)]),
      ...drawn.marks,
      ...(data.marked
        ? tipMarkers(tips, style, (k) => [xOf(tips[k].depth) + 0.7 * fontSize, places[k]])
        : []),
      ...(ruler === 'axis' ? bottomAxis(style, axis, plot, xOfValue) : []),
      ...(ruler === 'bar' ? scaleBar(style, width / span, plot.width / 5, top + plot.height) : []),
      ...tips.flatMap(({ depth, block, ink, label }, k) =>
        textBlock(style, xOf(depth) + labelGap, places[k], block, { colour: ink, label }),
      ),
    ],
    forks: drawn.forks,
    stops: () => bands.map(({ left }, k) => [left + labelGap, places[k]]),
    hit: (x, y) =>
      drawn.hit(
        x,
        y,
        tips[bands.findIndex((band) => x > band.left && y >= band.top && y < band.top + band.height)],
      ),
  };
}
