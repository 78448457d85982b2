import { roundAxis, tickLabel, type Axis } from '../axes.ts';
import { MARGIN } from '../figure.ts';
import { textWidth, type FigureStyle } from '../style.ts';
import type { DrawnTree } from './drawn-tree.ts';

/** How a rectangular tree lies from left to right. */
interface DepthAxis {
  axis: Axis;
  /** The depth that the plot's width stands for. */
  span: number;
  left: number;
  width: number;
  /** The room to the right of the plot. */
  after: number;
  xOf(depth: number): number;
  /** Of a number on the axis. */
  xOfValue(value: number): number;
}

/** For the depths from `root` to `deepest`, with `labelWidth` left for the names. No `title` means no axis. */
export function depthAxis(
  { scale: kind, root = 0, deepest }: Pick<DrawnTree, 'scale' | 'deepest'> & { root?: number },
  title: string | undefined,
  labelWidth: number,
  style: FigureStyle,
): DepthAxis {
  const { fontSize } = style;
  const reach = deepest - root;
  const axis = roundAxis(title ?? '', reach, (style.width - labelWidth) / (7 * fontSize));
  // A narrow tree can't spare the room to reach a round number.
  if (reach > 0 && axis.max > 1.15 * reach) axis.max = reach;
  const span = title === undefined ? reach || 1 : axis.max;
  const overhang =
    title === undefined ? 0 : textWidth(style, tickLabel(axis.max - (axis.max % axis.interval))) / 2;
  const [left, after] = [MARGIN + Math.max(overhang, fontSize / 2), Math.max(labelWidth, overhang) + MARGIN];
  const width = Math.max(5 * fontSize, style.width - left - after);
  const scale = width / span;
  const xOf = (depth: number): number =>
    kind === 'heights' ? left + width - scale * (deepest - depth) : left + scale * (depth - root);
  return {
    axis,
    span,
    left,
    width,
    after,
    xOf,
    xOfValue: (value) => xOf(kind === 'heights' ? deepest - value : root + value),
  };
}
