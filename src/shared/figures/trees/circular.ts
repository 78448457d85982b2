import { pairs } from 'd3-array';
import { range, sum } from '../../arrays.ts';
import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import { scaleBar, scaleBarDepth } from '../axes.ts';
import { MARGIN, type Figure } from '../figure.ts';
import { patchAt } from '../labels/patches.ts';
import { discPath, stroke, textBlock } from '../marks.ts';
import { Obstacles, type Line } from '../obstacles.ts';
import type { FigureStyle } from '../style.ts';
import { branches, spaceTips, tipsOf, type Shape } from './branches.ts';
import type { ScaledTreeData } from './rectangular.ts';
import { guideLines, tipMarkers } from './tip-marks.ts';

/** Arcs are drawn in straight steps of this many radians, too short to be seen. */
const STEP = 0.02;
/** The first and last tips are kept apart, so that the tree's two ends show. */
const SWEEP = 1.95 * Math.PI;

/** The root in the middle, and the names around the rim. `clearance` is left free above the scale bar. */
export function circularTree(data: ScaledTreeData & { clearance?: number }, style: FigureStyle): Figure {
  const { tree, cutLine = null } = data;
  const { theme, fontSize, lineWidth, width } = style;
  const tips = tipsOf(data, style, Math.max(width / 4, 9 * fontSize));
  const labelGap = (data.marked ? 1.4 : 0.6) * fontSize;
  const below = data.ruler === 'none' || tree.scale === 'levels' ? 0 : scaleBarDepth(style);
  const { clearance = 0 } = data;
  const length = sum(tips.map(({ breadth }) => breadth + 0.1 * fontSize));
  const angles = spaceTips(tips, length).map((place) => (SWEEP * place) / length - Math.PI / 2);

  /** The largest rim that leaves every name within `half` of the centre, along the axis that `part` gives. */
  const rimWithin = (half: number, part: (angle: number) => number): number =>
    tips.reduce((least, { block, breadth }, k) => {
      const along = Math.abs(part(angles[k]));
      return Math.min(
        least,
        (half - (breadth / 2) * Math.sqrt(1 - along ** 2)) / along - labelGap - block.width,
      );
    }, half - labelGap);
  const fitting = rimWithin(((style.height ?? Infinity) - below - clearance) / 2 - MARGIN, Math.sin);
  const rim = Math.max(2 * fontSize, Math.min(rimWithin(width / 2 - MARGIN, Math.cos), fitting));
  const [above, under] = [-1, 1].map((way) =>
    tips.reduce((most, { block, breadth }, k) => {
      const end = way * Math.sin(angles[k]) * (rim + labelGap + block.width);
      return Math.max(most, end + (breadth / 2) * Math.abs(Math.cos(angles[k])));
    }, rim),
  );
  const centre: Point = [width / 2, MARGIN + above];
  const polar = (radius: number, angle: number): Point => [
    centre[0] + radius * Math.cos(angle),
    centre[1] + radius * Math.sin(angle),
  ];
  const scale = (0.94 * rim) / (tree.deepest || 1);
  const radiusOf = (depth: number): number => 0.06 * rim + scale * depth;
  const shape: Shape = {
    point: (depth, angle) => polar(radiusOf(depth), angle),
    across(depth, from, to) {
      const steps = Math.ceil(Math.abs(to - from) / STEP) || 1;
      return range(steps + 1).map((k) => polar(radiusOf(depth), from + ((to - from) * k) / steps));
    },
    spread: Math.min((0.65 * fontSize) / rim, (0.8 * fontSize * SWEEP) / length),
  };

  const obstacles = new Obstacles();
  tips.forEach(({ block, breadth }, k) => {
    const length = labelGap + block.width;
    obstacles.add(
      patchAt(polar(rim + 1 + length / 2, angles[k]), length, Math.max(breadth, fontSize), angles[k]),
    );
  });
  const guides = tips.flatMap(({ depth }, k): Line[] =>
    rim - radiusOf(depth) > 2 ? [[polar(radiusOf(depth) + 1.5, angles[k]), polar(rim, angles[k])]] : [],
  );
  const cut = cutLine !== null && tree.scale === 'heights' ? [tree.deepest - cutLine] : [];
  const ring = cut.flatMap((depth) => pairs(shape.across(depth, 0, 2 * Math.PI)));
  const drawn = branches(data, style, shape, tips, angles, obstacles, [...guides, ...ring]);
  const bottom = centre[1] + under + clearance;

  return {
    width,
    height: bottom + below + MARGIN,
    plot: { left: centre[0] - rim, top: centre[1] - rim, width: 2 * rim, height: 2 * rim },
    marks: [
      ...cut.map((depth) => stroke(discPath(...centre, radiusOf(depth)), theme.muted, 0.4 * lineWidth)),
      ...guideLines(guides, style),
      ...drawn.marks,
      ...(data.marked ? tipMarkers(tips, style, (k) => polar(rim + 0.7 * fontSize, angles[k])) : []),
      ...tips.flatMap(({ block, ink, label }, k) => {
        // On the left a name is turned over, so that none is upside down.
        const turned = Math.cos(angles[k]) < 0;
        return textBlock(style, ...polar(rim + labelGap, angles[k]), block, {
          colour: ink,
          label,
          align: turned ? 'right' : 'left',
          rotation: (turned ? Math.PI : 0) - angles[k],
        });
      }),
      ...(below ? scaleBar(style, scale, rim / 3, bottom) : []),
    ],
    forks: drawn.forks,
    stops: () => tips.map(({ block }, k) => polar(rim + labelGap + block.width, angles[k])),
  };
}
