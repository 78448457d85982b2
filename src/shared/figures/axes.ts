// Drawn as marks, because ECharts' own axes snap to whole pixels, which in print is up to a point off.
import { tickStep } from 'd3-array';
import { range } from '../arrays.ts';
import { formatValue } from '../wording.ts';
import type { Box } from './box.ts';
import { MARGIN } from './figure.ts';
import { round, stroke, text, textBlock, type Mark } from './marks.ts';
import { blockOf, textWidth, widestText, type Block, type FigureStyle } from './style.ts';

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

export const tickLabel = (value: number): string => formatValue(Number(value.toFixed(12))).replace('-', '−');

const ticksOf = ({ min, max, interval, logTicks }: Axis): number[] =>
  logTicks ?? range(Math.floor((max - min) / interval + 1e-6) + 1).map((k) => min + k * interval);

/** Every tick, or every second or third one where their numbers would touch. Each takes `room`. */
function numbered(axis: Axis, at: (value: number) => number, room: number): number[] {
  const ticks = ticksOf(axis);
  for (let stride = 1; ; stride++) {
    const some = ticks.filter((_, k) => k % stride === 0);
    if (some.every((value, k) => k === 0 || Math.abs(at(value) - at(some[k - 1])) >= room)) return some;
  }
}

const titleBlock = (style: FigureStyle, { title }: Pick<Axis, 'title'>): Block =>
  blockOf(style, title, style.width - 2 * MARGIN);

/** The room that a horizontal axis and its title take. */
export const bottomAxisDepth = (style: FigureStyle, axis: Pick<Axis, 'title'>): number =>
  2.1 * style.fontSize + titleBlock(style, axis).height;

export const leftAxisDepth = (style: FigureStyle, axis: Axis): number =>
  widestText(style, ticksOf(axis).map(tickLabel)) + 2.4 * style.fontSize;

export function bottomAxis(style: FigureStyle, axis: Axis, plot: Box, x: (value: number) => number): Mark[] {
  const { theme, fontSize, lineWidth } = style;
  const y = round(plot.top + plot.height);
  const ticks = ticksOf(axis).map((value) => `M${round(x(value))} ${y}v${round(0.35 * fontSize)}`);
  const title = titleBlock(style, axis);
  const edge = MARGIN + title.width / 2;
  const middle = Math.max(edge, Math.min(style.width - edge, plot.left + plot.width / 2));
  return [
    stroke(`M${round(plot.left)} ${y}h${round(plot.width)}${ticks.join('')}`, theme.muted, 0.6 * lineWidth),
    ...numbered(axis, x, widestText(style, ticksOf(axis).map(tickLabel)) + fontSize / 2).map((value) =>
      text(style, x(value), y + 1.1 * fontSize, tickLabel(value), { align: 'center', colour: theme.muted }),
    ),
    ...textBlock(style, middle, y + 2 * fontSize + title.height / 2, title, { align: 'center' }),
  ];
}

export function leftAxis(style: FigureStyle, axis: Axis, plot: Box, y: (value: number) => number): Mark[] {
  const { theme, fontSize, lineWidth } = style;
  const x = round(plot.left);
  const ticks = ticksOf(axis).map((value) => `M${x} ${round(y(value))}h${round(-0.35 * fontSize)}`);
  const titleX = x - leftAxisDepth(style, axis) + 0.6 * fontSize;
  const titleY = Math.max(plot.top + plot.height / 2, MARGIN + textWidth(style, axis.title) / 2);
  return [
    stroke(`M${x} ${round(plot.top)}v${round(plot.height)}${ticks.join('')}`, theme.muted, 0.6 * lineWidth),
    ...numbered(axis, y, 1.2 * fontSize).map((value) =>
      text(style, x - 0.6 * fontSize, y(value), tickLabel(value), { align: 'right', colour: theme.muted }),
    ),
    text(style, titleX, titleY, axis.title, { align: 'center', rotation: Math.PI / 2 }),
  ];
}

export const scaleBarDepth = ({ fontSize }: FigureStyle): number => 1.6 * fontSize;

/** A line of a round length of about `points`, at the left below `top`. `scale` is in points to the unit. */
export function scaleBar(style: FigureStyle, scale: number, points: number, top: number): Mark[] {
  const length = tickStep(0, points / scale, 1);
  const y = top + style.fontSize;
  return [
    stroke(`M${MARGIN} ${round(y)}h${round(length * scale)}`, style.theme.ink, style.lineWidth),
    text(style, MARGIN + length * scale + style.fontSize / 2, y, formatValue(length)),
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
