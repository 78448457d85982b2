import type { Box } from '../box.ts';
import { boundsOf, patchAt, type Patch } from '../labels/patches.ts';
import type { Mark, TextMark } from '../marks.ts';
import { contains, Obstacles } from '../obstacles.ts';
import type { FigureStyle } from '../style.ts';

/** The height of a line's ink, in ems: numbers have no descenders. */
const inkHeight = (text: string): number => (/^[\d./≥−-]+$/.test(text) ? 0.75 : 0.98);

export function inkOf({ x, y, rotation, style }: TextMark, measure: FigureStyle['measure']): Patch {
  const width = measure(style.text) * style.fontSize;
  const middle = { left: width / 2, center: 0, right: -width / 2 }[style.align];
  const [right, down] = [middle * Math.cos(rotation), -middle * Math.sin(rotation)];
  return patchAt([x + right, y + down], width, inkHeight(style.text) * style.fontSize, -rotation);
}

/** The texts that run off the page, and those that run into another. */
export function findClashes(
  marks: Mark[],
  page: Box,
  measure: FigureStyle['measure'],
): { clipped: string[]; overlapping: string[] } {
  const seen = new Obstacles<string>();
  const clipped: string[] = [];
  const overlapping = new Set<string>();
  for (const mark of marks) {
    if (mark.type !== 'text' || !mark.style.text.trim()) continue;
    const { text } = mark.style;
    const ink = inkOf(mark, measure);
    if (!contains(page, boundsOf(ink))) clipped.push(text);
    seen.meets(ink, (other) => Boolean(overlapping.add(other).add(text)));
    seen.add(ink, text);
  }
  return { clipped, overlapping: [...overlapping] };
}
