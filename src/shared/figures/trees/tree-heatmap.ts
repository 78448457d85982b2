import { foldTree, leavesUnder } from '../../analysis/trees/tree.ts';
import { sum } from '../../arrays.ts';
import { MARGIN, type Figure } from '../figure.ts';
import { heatmap } from '../heatmap.ts';
import type { HeatmapContent } from '../matrix-heatmaps.ts';
import { Obstacles, type Line } from '../obstacles.ts';
import type { FigureStyle } from '../style.ts';
import { branches, tipsOf } from './branches.ts';
import { rightAngles, type ScaledTreeData } from './rectangular.ts';
import { guideLines, tipMarkers } from './tip-marks.ts';

/** A tree whose tips are a heatmap's rows. It has no collapsed clade, since every row is shown. */
export function treeWithHeatmap(data: ScaledTreeData, content: HeatmapContent, style: FigureStyle): Figure {
  const { tree } = data;
  const { fontSize } = style;
  const isBusy = tree.nodes.filter(({ label }) => label).length > 30;
  const indent = (isBusy ? 0.3 : 0.18) * style.width;
  const cells = heatmap({ ...content, order: leavesUnder(tree), indent }, style);
  // Rows that are too thin for names have no room for every value either.
  const row = cells.plot.height / tree.labels.length;
  const least = row < 0.8 * fontSize ? Math.ceil((2.2 * fontSize) / row) : 0;
  const sizes = foldTree(tree, () => 1, sum);
  const nodes = tree.nodes.map((node, k) => (sizes[k] < least ? { ...node, label: undefined } : node));
  const isThinned = nodes.some(({ label }, k) => label !== tree.nodes[k].label);
  const tips = tipsOf(data, style, Infinity);
  const places = tips.map((_, k) => cells.plot.top + ((k + 0.5) * cells.plot.height) / tips.length);
  const end = MARGIN + indent - (data.marked ? 1.3 : 0.4) * fontSize;
  const xOf = (depth: number): number => MARGIN + ((end - MARGIN) * depth) / (tree.deepest || 1);
  const obstacles = new Obstacles();
  obstacles.addBox({ ...cells.plot, left: end });
  const guides = tips.flatMap(({ depth }, k): Line[] =>
    end - xOf(depth) > 2
      ? [
          [
            [xOf(depth) + 1.5, places[k]],
            [end, places[k]],
          ],
        ]
      : [],
  );
  const drawn = branches(
    { ...data, tree: { ...tree, nodes } },
    style,
    rightAngles(xOf, style),
    tips,
    places,
    obstacles,
    guides,
  );
  return {
    ...cells,
    marks: [
      ...guideLines(guides, style),
      ...drawn.marks,
      ...(data.marked
        ? tipMarkers(tips, { ...style, fontSize: Math.min(fontSize, 1.25 * row) }, (k) => [
            end + 0.65 * fontSize,
            places[k],
          ])
        : []),
      ...cells.marks,
    ],
    forks: drawn.forks,
    remarks: [
      ...(cells.remarks ?? []),
      ...(isThinned ? [`Values are printed only for clades of ${least} or more languages.`] : []),
    ],
  };
}
