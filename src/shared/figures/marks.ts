import type { CustomSeriesRenderItemReturn } from 'echarts';
import type { Box } from './figure.ts';
import { FONT_FAMILY, type FigureStyle } from './style.ts';

/** An ECharts graphic element at a position that we have worked out. */
export type Mark = NonNullable<CustomSeriesRenderItemReturn>;

/** A hundredth of a point is finer than any printer, and keeps files short. */
export const round = (length: number): number => Math.round(100 * length) / 100;

interface TextOptions {
  align?: 'left' | 'center' | 'right';
  colour?: string;
  size?: number;
  /** Anticlockwise, in radians. */
  rotation?: number;
}

/** One line, centred vertically on `y`. */
export const text = (
  style: FigureStyle,
  x: number,
  y: number,
  content: string,
  options: TextOptions = {},
): Mark => ({
  type: 'text',
  x: round(x),
  y: round(y),
  rotation: options.rotation ?? 0,
  style: {
    text: content.replace(/\s/g, ' '),
    fill: options.colour ?? style.theme.ink,
    fontSize: round(options.size ?? style.fontSize),
    fontFamily: FONT_FAMILY,
    align: options.align ?? 'left',
    verticalAlign: 'middle',
  },
});

export const stroke = (pathData: string, colour: string, lineWidth: number, dashed = false): Mark => ({
  type: 'path',
  shape: { pathData },
  style: {
    fill: 'none',
    stroke: colour,
    lineWidth,
    lineCap: dashed ? 'butt' : 'square',
    lineDash: dashed ? [3 * lineWidth, 2 * lineWidth] : undefined,
  },
});

export const fill = (pathData: string, colour: string): Mark => ({
  type: 'path',
  shape: { pathData },
  style: { fill: colour },
});

export const boxPath = ({ left, top, width, height }: Box): string =>
  `M${round(left)} ${round(top)}H${round(left + width)}V${round(top + height)}H${round(left)}Z`;

export const dot = (x: number, y: number, r: number, colour: string, outline?: string): Mark => ({
  type: 'circle',
  shape: { cx: round(x), cy: round(y), r: round(r) },
  style: { fill: colour, stroke: outline, lineWidth: outline ? r / 3 : 0 },
});

/** Gathers paths of one look into one element, which draws far faster than one each. */
export class PathsByKey<Key> extends Map<Key, string> {
  add(key: Key, pathData: string): void {
    this.set(key, (this.get(key) ?? '') + pathData);
  }
}

export const discPath = (x: number, y: number, radius: number): string => {
  const arc = `a${round(radius)} ${round(radius)} 0 1 0`;
  return `M${round(x - radius)} ${round(y)}${arc} ${2 * round(radius)} 0${arc} ${-2 * round(radius)} 0Z`;
};

/** A broad, pale stroke with round ends: a soft region around a path. */
export const wash = (pathData: string, colour: string, lineWidth: number): Mark => ({
  type: 'path',
  shape: { pathData },
  style: { fill: 'none', stroke: colour, lineWidth, lineCap: 'round', lineJoin: 'round', opacity: 0.2 },
});
