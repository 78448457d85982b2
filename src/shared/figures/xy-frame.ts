import { bottomAxis, bottomAxisDepth, leftAxis, leftAxisDepth, tickLabel, type Axis } from './axes.ts';
import type { Box } from './box.ts';
import { MARGIN } from './figure.ts';
import type { Mark } from './marks.ts';
import { textWidth, type FigureStyle } from './style.ts';

export interface Frame {
  width: number;
  height: number;
  plot: Box;
  axes: Mark[];
  x(value: number): number;
  y(value: number): number;
  /** The value at a position along the horizontal axis. */
  valueAt(x: number): number;
}

const along = ({ min, max, logTicks }: Axis, value: number): number =>
  logTicks ? Math.log(value / min) / Math.log(max / min) : (value - min) / (max - min);

/** Two value axes, with margins that fit their measured labels. With `oneScale` the plot keeps its aspect. */
export function xyFrame(style: FigureStyle, across: Axis, up: Axis, aspect = 0.55, oneScale = false): Frame {
  const { fontSize } = style;
  const [left, top] = [MARGIN + leftAxisDepth(style, up), MARGIN + fontSize];
  const below = bottomAxisDepth(style, across) + MARGIN;
  const room = Math.max(fontSize, style.width - left - MARGIN - textWidth(style, tickLabel(across.max)) / 2);
  const given = style.height && Math.max(3 * fontSize, style.height - top - below);
  const height = oneScale
    ? Math.min(given ?? Infinity, aspect * room)
    : (given ?? Math.max(7 * fontSize, aspect * room));
  const width = oneScale ? height / aspect : room;
  const plot = { left, top, width, height };
  const x = (value: number): number => left + width * along(across, value);
  const y = (value: number): number => top + height * (1 - along(up, value));
  return {
    width: style.width,
    height: top + height + below,
    plot,
    axes: [...bottomAxis(style, across, plot, x), ...leftAxis(style, up, plot, y)],
    x,
    y,
    valueAt: (at) => across.min + ((across.max - across.min) * (at - left)) / width,
  };
}
