import { ticks } from 'd3-array';
import { formatValue } from '../wording.ts';
import type { Box } from './box.ts';
import { boxPath, fill, round, stroke, text, type Mark } from './marks.ts';
import { textWidth, type FigureStyle } from './style.ts';
import { SHADE_COUNT } from './themes.ts';

export interface ColourScale {
  min: number;
  max: number;
  /** 1/2 spreads out the small values of a quantity with a long tail. */
  exponent: number;
  /** Dark always means alike: large errors, but small distances. */
  dark: 'high' | 'low';
}

const position = ({ min, max, exponent }: ColourScale, value: number): number =>
  max > min ? Math.min(1, Math.max(0, (value - min) / (max - min))) ** exponent : 0;

/** An index into a theme's shades. */
export function shadeOf(scale: ColourScale, value: number): number {
  const shade = Math.min(SHADE_COUNT - 1, Math.floor(position(scale, value) * SHADE_COUNT));
  return scale.dark === 'high' ? shade : SHADE_COUNT - 1 - shade;
}

export const inkOn = (shade: number): string => (shade > 0.55 * SHADE_COUNT ? '#ffffff' : '#000000');

/** A horizontal bar in `box`, with its values below. */
export function colourBar(style: FigureStyle, scale: ColourScale, box: Box): Mark[] {
  const { fontSize, theme } = style;
  const step = box.width / SHADE_COUNT;
  const bottom = box.top + box.height;
  // Each shade runs on under the next, so that no seam shows.
  const marks = (scale.dark === 'high' ? theme.shades : theme.shades.toReversed()).map((colour, k) =>
    fill(boxPath({ ...box, left: box.left + k * step, width: box.width - k * step }), colour),
  );
  let clear = 0;
  for (const value of ticks(scale.min, scale.max, 8)) {
    const x = round(box.left + box.width * position(scale, value));
    const half = textWidth(style, formatValue(value)) / 2;
    if (x - half < clear || x + half > style.width) continue;
    clear = x + half + fontSize;
    marks.push(
      stroke(`M${x} ${round(bottom)}v${round(0.3 * fontSize)}`, theme.muted, 0.5),
      text(style, x, bottom + fontSize, formatValue(value), { align: 'center', colour: theme.muted }),
    );
  }
  return marks;
}
