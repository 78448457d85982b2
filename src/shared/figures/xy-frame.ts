import { bottomAxis, bottomAxisDepth, leftAxis, leftAxisDepth, tickLabel, type Axis } from './axes.ts';
import { MARGIN, type Box } from './figure.ts';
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

/** Two value axes, with margins that fit their measured labels. */
export function xyFrame(style: FigureStyle, across: Axis, up: Axis, aspect = 0.55): Frame {
  const left = MARGIN + leftAxisDepth(style, up);
  const width = style.width - left - MARGIN - textWidth(style, tickLabel(across.max)) / 2;
  const plot = { left, top: MARGIN + style.fontSize, width, height: aspect * width };
  const x = (value: number): number => left + width * along(across, value);
  const y = (value: number): number => plot.top + plot.height * (1 - along(up, value));
  return {
    width: style.width,
    height: plot.top + plot.height + bottomAxisDepth(style) + MARGIN,
    plot,
    axes: [...bottomAxis(style, across, plot, x), ...leftAxis(style, up, plot, y)],
    x,
    y,
    valueAt: (at) => across.min + ((across.max - across.min) * (at - left)) / width,
  };
}
