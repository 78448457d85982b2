// The names of groups, printed around a circular tree.
import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import { range } from '../../arrays.ts';
import { scaleBarDepth } from '../axes.ts';
import { MARGIN, movedForks, type Figure } from '../figure.ts';
import { shifted, spell, textBlock, type Mark } from '../marks.ts';
import { blockOf, type FigureStyle } from '../style.ts';
import { bracketLine, type Stretch } from './brackets.ts';

const TURN = 2 * Math.PI;

/** Arcs outside the names, and the points that they and their own names reach to. */
function arcsAround(
  { plot, stops }: Figure,
  tiers: Stretch[][],
  style: FigureStyle,
): { marks: Mark[]; reach: Point[] } {
  const { fontSize } = style;
  const centre = [plot.left + plot.width / 2, plot.top + plot.height / 2];
  const polar = (radius: number, angle: number): Point => [
    centre[0] + radius * Math.cos(angle),
    centre[1] + radius * Math.sin(angle),
  ];
  const ends = stops!().map(([x, y]) => [x - centre[0], y - centre[1]]);
  // The tips go clockwise from the top.
  const angles = ends.map(([x, y]) => ((Math.atan2(y, x) + 1.25 * TURN) % TURN) - TURN / 4);
  /** How far out each tip's direction is taken up. */
  const taken = ends.map(([x, y]) => Math.hypot(x, y));
  const [marks, reach]: [Mark[], Point[]] = [[], []];

  for (const stretch of tiers.flat()) {
    const { first, last, name } = stretch;
    const radius = Math.max(...taken.slice(first, last + 1)) + 0.5 * fontSize;
    const overhang = (0.36 * fontSize) / (plot.width / 2);
    const [from, to] = [angles[first] - overhang, angles[last] + overhang];
    const steps = Math.ceil((to - from) / 0.02);
    const curve = range(steps + 1).map((k) => polar(radius, from + ((to - from) * k) / steps));
    const path = [polar(radius - 0.3 * fontSize, from), ...curve, polar(radius - 0.3 * fontSize, to)];
    marks.push(bracketLine(`M${path.map(spell).join('L')}`, stretch, style));

    const middle = (from + to) / 2;
    const room = Math.min(to - from, 1) * radius + 0.3 * fontSize;
    const along = blockOf(style, name, room);
    const isAlong = along.width <= room && along.lines.length < 3;
    const block = isAlong ? along : blockOf(style, name, room > 2.4 * fontSize ? 8 * fontSize : Infinity);
    const [deep, broad] = isAlong ? [block.height, block.width] : [block.width, block.height];
    const start = radius + 0.35 * fontSize;
    // No name is upside down.
    const rotation = isAlong
      ? (Math.sin(middle) > 0 ? 1 : -1) * (TURN / 4) - middle
      : (Math.cos(middle) < 0 ? Math.PI : 0) - middle;
    marks.push(...textBlock(style, ...polar(start + deep / 2, middle), block, { align: 'center', rotation }));
    const corners = [start, start + deep].flatMap((out) =>
      [-1, 1].map((side) => polar(Math.hypot(out, broad / 2), middle + side * Math.atan2(broad / 2, out))),
    );
    reach.push(...curve, ...corners);
    taken.fill(Math.hypot(start + deep, broad / 2), first, last + 1);
  }
  return { marks, reach };
}

/** The tree gives way until its arcs are on the page, which takes a few tries since they move with it. `clearance` lowers its scale bar. */
export function withArcs(
  draw: (style: FigureStyle, clearance: number) => Figure,
  tiers: Stretch[][],
  style: FigureStyle,
): Figure {
  let [width, height, clearance] = [style.width, style.height, 0];
  for (let tries = 1; ; tries++) {
    const tree = draw({ ...style, width, height }, clearance);
    const { marks, reach } = arcsAround(tree, tiers, style);
    const beyond = (past: (point: Point) => number): number =>
      reach.reduce((most, point) => Math.max(most, past(point) + MARGIN), 0);
    const [left, right] = [beyond(([x]) => -x), beyond(([x]) => x - tree.width)];
    const [above, below] = [beyond(([, y]) => -y), beyond(([, y]) => y - tree.height)];
    const tooWide = left + tree.width + right - style.width;
    const tooTall = above + tree.height + below - (style.height ?? Infinity);
    const barEnd = tree.plot.width / 6 + 5 * style.fontSize;
    const overBar = beyond(([x, y]) => (x < barEnd ? y - tree.height + scaleBarDepth(style) : -Infinity));
    if (tries < 8 && Math.max(tooWide, tooTall, overBar) > 0) {
      if (overBar > 0) clearance += overBar + 0.5;
      if (tooWide > 0) width -= tooWide + 0.5;
      if (tooTall > 0) height = Math.min(height!, tree.height) - tooTall - 0.5;
      continue;
    }
    return {
      ...tree,
      width: left + tree.width + right,
      height: above + tree.height + below,
      plot: { ...tree.plot, left: tree.plot.left + left, top: tree.plot.top + above },
      marks: shifted([...tree.marks, ...marks], left, above),
      stops: undefined,
      forks: () => movedForks(tree.forks!(), left, above),
    };
  }
}
