import type { Point } from '../analysis/split-networks/equal-angle.ts';
import type { Box } from './box.ts';
import { FONT_FAMILY, LEADING, type Block, type FigureStyle } from './style.ts';

type Align = 'left' | 'center' | 'right';

/** Makes a text one that the user can move or hide. */
export interface LabelTag {
  /** Its edits are kept under this, so it outlasts a change of size or of wording. */
  id: string;
  name: string;
  /** Of its middle from what it names, in ems, if its figure moves it and redraws its leader line. */
  offset?: Point;
}

export interface TextMark {
  type: 'text';
  /** The lines of one label share one. */
  tag?: LabelTag;
  x: number;
  y: number;
  rotation: number;
  style: {
    text: string;
    fill: string;
    fontSize: number;
    fontFamily: string;
    fontWeight?: 'bold';
    align: Align;
    verticalAlign: 'middle';
  };
}

export interface PathMark {
  type: 'path';
  x?: number;
  y?: number;
  /** As in SVG. */
  shape: { pathData: string };
  style: {
    /** A colour, or `none`. */
    fill: string;
    stroke?: string;
    lineWidth?: number;
    lineCap?: 'butt' | 'square' | 'round';
    lineJoin?: 'round';
    lineDash?: [dash: number, gap: number];
    strokeOpacity?: number;
  };
}

export interface ImageMark {
  type: 'image';
  x: number;
  y: number;
  /** `image` is a PNG, as a data URL. */
  style: { image: string; width: number; height: number };
}

/** All of a figure's geometry. The screen hands these to ECharts as they are, and each file format is written from them. */
export type Mark = TextMark | PathMark | ImageMark;

/** A hundredth of a point is finer than any printer, and keeps files short. */
export const round = (length: number): number => Math.round(100 * length) / 100;

export const spell = ([x, y]: Point): string => `${round(x)} ${round(y)}`;

interface TextOptions {
  align?: Align;
  colour?: string | null;
  size?: number;
  bold?: boolean;
  /** Anticlockwise, in radians. */
  rotation?: number;
  label?: LabelTag;
}

/** Punctuation after a right-to-left name would jump to its other end without the mark that follows it. */
const printable = (content: string): string =>
  content
    .replace(/[\s\p{Cc}\p{Noncharacter_Code_Point}]/gu, ' ')
    .replace(/[\u0590-\u08ff][.!?*'’]+$/, '$&\u200f');

/** One line, centred vertically on `y`. */
export const text = (
  style: FigureStyle,
  x: number,
  y: number,
  content: string,
  options: TextOptions = {},
): TextMark => ({
  type: 'text',
  tag: options.label,
  x: round(x),
  y: round(y),
  rotation: options.rotation ?? 0,
  style: {
    text: printable(content),
    fill: options.colour ?? style.theme.ink,
    fontSize: round(options.size ?? style.fontSize),
    fontFamily: FONT_FAMILY,
    fontWeight: options.bold ? 'bold' : undefined,
    align: options.align ?? 'left',
    verticalAlign: 'middle',
  },
});

/** Its lines, centred on the point as one line would be. */
export function textBlock(
  style: FigureStyle,
  x: number,
  y: number,
  { lines }: Block,
  options: TextOptions = {},
): TextMark[] {
  const name = lines.join(' ');
  const { rotation = 0, label = { id: `text ${name}`, name } } = options;
  return lines.map((line, k) => {
    const down = (k - (lines.length - 1) / 2) * LEADING * style.fontSize;
    return text(style, x + down * Math.sin(rotation), y + down * Math.cos(rotation), line, {
      ...options,
      label,
    });
  });
}

const path = (pathData: string, style: PathMark['style']): Mark => ({
  type: 'path',
  shape: { pathData },
  style,
});

export const stroke = (pathData: string, colour: string, lineWidth: number, dashed = false): Mark =>
  path(pathData, {
    fill: 'none',
    stroke: colour,
    lineWidth,
    lineCap: dashed ? 'butt' : 'square',
    lineDash: dashed ? [3 * lineWidth, 2 * lineWidth] : undefined,
  });

export const fill = (pathData: string, colour: string): Mark => path(pathData, { fill: colour });

export const outlined = (pathData: string, inside: string, outline: string, lineWidth: number): Mark =>
  path(pathData, { fill: inside, stroke: outline, lineWidth, lineJoin: 'round' });

/** A broad, pale stroke with round ends: a soft region around a path. */
export const wash = (pathData: string, colour: string, lineWidth: number): Mark =>
  path(pathData, {
    fill: 'none',
    stroke: colour,
    lineWidth,
    lineCap: 'round',
    lineJoin: 'round',
    strokeOpacity: 0.2,
  });

export const linesPath = (lines: Point[][]): string =>
  lines.map((line) => `M${line.map(spell).join('L')}`).join('');

export const boxPath = ({ left, top, width, height }: Box): string =>
  `M${round(left)} ${round(top)}H${round(left + width)}V${round(top + height)}H${round(left)}Z`;

export const discPath = (x: number, y: number, radius: number): string => {
  const arc = `a${round(radius)} ${round(radius)} 0 1 0`;
  return `M${round(x - radius)} ${round(y)}${arc} ${2 * round(radius)} 0${arc} ${-2 * round(radius)} 0Z`;
};

/** Gathers paths of one look into one element, which draws far faster than one each. */
export class PathsByKey<Key> extends Map<Key, string> {
  add(key: Key, pathData: string): void {
    this.set(key, (this.get(key) ?? '') + pathData);
  }
}

export const shifted = (marks: Mark[], right: number, down: number): Mark[] =>
  marks.map((mark) => ({ ...mark, x: round((mark.x ?? 0) + right), y: round((mark.y ?? 0) + down) }));
