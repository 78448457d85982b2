import { PRINT, type Theme } from './themes.ts';

export const FONT_FAMILY = 'Arimo, Arial, sans-serif';
export const POINTS_PER_MM = 72 / 25.4;

/** What the user did to a label. `offset` is as in its tag. */
export interface LabelEdit {
  id: string;
  hidden?: boolean;
  offset?: [right: number, down: number];
}

/** A point is scaled from a zoomed area's top left, then shifted by shares of the area, so a zoom outlasts a resize. */
export interface Zoom {
  scale: number;
  x: number;
  y: number;
}

/** All lengths are in points, on the screen too. */
export interface FigureStyle {
  width: number;
  /** Without one, a figure is as tall as suits it. */
  height?: number;
  fontSize: number;
  /** No text is smaller. */
  leastSize: number;
  lineWidth: number;
  theme: Theme;
  /** The screen may shrink or leave out names, since pointing shows them. Print may not. */
  screen?: boolean;
  /** Only the screen has one. */
  zoom?: Zoom;
  /** No inset may go under the drawing. */
  compact?: boolean;
  /** By the label's id. */
  labelEdits?: ReadonlyMap<string, LabelEdit>;
  /** The width of a text in the figure's font, in ems. */
  measure(text: string): number;
}

export const DEFAULT_STYLE = {
  width: 180 * POINTS_PER_MM,
  fontSize: 8,
  leastSize: 5,
  lineWidth: 0.9,
  theme: PRINT,
};

/** What a figure of this width should keep within, if no height is given, to fit a page with its caption. */
export const pageHeight = ({ width }: FigureStyle): number => Math.max(230 * POINTS_PER_MM, 1.28 * width);

/** From one line of a wrapped text to the next, in ems. */
export const LEADING = 1.15;

export const textWidth = ({ measure, fontSize }: FigureStyle, text: string): number =>
  measure(text) * fontSize;

export const widestText = (style: FigureStyle, texts: readonly string[]): number =>
  texts.reduce((widest, text) => Math.max(widest, textWidth(style, text)), 0);

/** For support values and other asides. */
export const smaller = (style: FigureStyle): FigureStyle => ({
  ...style,
  fontSize: Math.min(style.fontSize, Math.max(style.leastSize, 0.75 * style.fontSize)),
});

/** Breaks a text at spaces, or after hyphens and the like, into lines no wider than `width`. */
function wrapText(style: FigureStyle, text: string, width: number): string[] {
  if (textWidth(style, text) <= width) return text ? [text] : [];
  const lines: string[] = [];
  for (const piece of text.split(/(?<=\s|\p{L}[-_/](?=\p{L}))/u)) {
    const longer = lines.at(-1) + piece;
    if (lines.length && textWidth(style, longer.trim()) <= width) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** A text in one line or several, and the room that it takes. */
export interface Block {
  lines: string[];
  width: number;
  height: number;
}

export function blockOf(style: FigureStyle, text: string, mostWidth: number): Block {
  const lines = wrapText(style, text, mostWidth);
  return { lines, width: widestText(style, lines), height: lines.length * LEADING * style.fontSize };
}

export const widestBlock = (blocks: Block[]): number =>
  blocks.reduce((widest, { width }) => Math.max(widest, width), 0);
