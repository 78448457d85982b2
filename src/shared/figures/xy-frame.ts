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

/** Two value axes, with margins that fit their measured labels. */
export function xyFrame(style: FigureStyle, across: Axis, up: Axis, aspect = 0.55): Frame {
  const left = MARGIN + leftAxisDepth(style, up);
  const width = style.width - left - MARGIN - textWidth(style, tickLabel(across.max)) / 2;
  const plot = { left, top: MARGIN + style.fontSize, width, height: aspect * width };
  const x = (value: number): number => left + (width * (value - across.min)) / (across.max - across.min);
  const y = (value: number): number => plot.top + (plot.height * (up.max - value)) / (up.max - up.min);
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
