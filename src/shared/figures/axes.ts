// Drawn as marks, because ECharts' own axes snap to whole pixels, which in print is up to a point off.
import { tickStep } from 'd3-array';
import { range } from '../arrays.ts';
import { formatValue } from '../wording.ts';
import type { Box } from './figure.ts';
import { round, stroke, text, type Mark } from './marks.ts';
import { widestText, type FigureStyle } from './style.ts';

export interface Axis {
  title: string;
  min: number;
  max: number;
  interval: number;
  /** Makes the axis logarithmic. */
  logTicks?: number[];
}

/** From `min` to a round number at or above `largest`, in about `ticks` round steps. */
export function roundAxis(title: string, largest: number, ticks: number, min = 0): Axis {
  const end = largest > min ? largest : min + 1;
  const interval = tickStep(min, end, Math.max(2, ticks));
  return { title, min, max: Math.ceil(end / interval) * interval, interval };
}

export const tickLabel = (value: number): string => formatValue(value).replace('-', '−');

const ticksOf = ({ min, max, interval, logTicks }: Axis): number[] =>
  logTicks ?? range(Math.round((max - min) / interval) + 1).map((k) => min + k * interval);

/** The room that a horizontal axis and its title take. */
export const bottomAxisDepth = ({ fontSize }: FigureStyle): number => 3.3 * fontSize;

export const leftAxisDepth = (style: FigureStyle, axis: Axis): number =>
  widestText(style, ticksOf(axis).map(tickLabel)) + 2.4 * style.fontSize;

export function bottomAxis(style: FigureStyle, axis: Axis, plot: Box, x: (value: number) => number): Mark[] {
  const { theme, fontSize, lineWidth } = style;
  const y = round(plot.top + plot.height);
  const ticks = ticksOf(axis).map((value) => `M${round(x(value))} ${y}v${round(0.35 * fontSize)}`);
  return [
    stroke(`M${round(plot.left)} ${y}h${round(plot.width)}${ticks.join('')}`, theme.muted, 0.6 * lineWidth),
    ...ticksOf(axis).map((value) =>
      text(style, x(value), y + 1.1 * fontSize, tickLabel(value), { align: 'center', colour: theme.muted }),
    ),
    text(style, plot.left + plot.width / 2, y + 2.6 * fontSize, axis.title, { align: 'center' }),
  ];
}

export function leftAxis(style: FigureStyle, axis: Axis, plot: Box, y: (value: number) => number): Mark[] {
  const { theme, fontSize, lineWidth } = style;
  const x = round(plot.left);
  const ticks = ticksOf(axis).map((value) => `M${x} ${round(y(value))}h${round(-0.35 * fontSize)}`);
  const titleX = x - leftAxisDepth(style, axis) + 0.6 * fontSize;
  return [
    stroke(`M${x} ${round(plot.top)}v${round(plot.height)}${ticks.join('')}`, theme.muted, 0.6 * lineWidth),
    ...ticksOf(axis).map((value) =>
      text(style, x - 0.6 * fontSize, y(value), tickLabel(value), { align: 'right', colour: theme.muted }),
    ),
    text(style, titleX, plot.top + plot.height / 2, axis.title, { align: 'center', rotation: Math.PI / 2 }),
  ];
}

/** Between round numbers on either side of the values. */
export function logAxis(title: string, least: number, most: number): Axis {
  const steps = most < 5 * least ? [1, 1.5, 2, 3, 4, 5, 6, 8] : [1, 2, 5];
  const all = range(10).flatMap((power) => steps.map((step) => step * 10 ** (power - 4)));
  const min = all.findLast((value) => value <= least) ?? all[0];
  const max = all.find((value) => value >= most && value > min)!;
  return { title, min, max, interval: 0, logTicks: all.filter((value) => value >= min && value <= max) };
}
