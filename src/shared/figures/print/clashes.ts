import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import type { Box } from '../box.ts';
import type { Mark, TextMark } from '../marks.ts';
import { boxAround, contains, Grid } from '../obstacles.ts';
import type { FigureStyle } from '../style.ts';

/** The height of a line's ink, in ems: numbers have no descenders. */
const inkHeight = (text: string): number => (/^[\d./≥−-]+$/.test(text) ? 0.75 : 0.98);

function cornersOf({ x, y, rotation, style }: TextMark, measure: FigureStyle['measure']): Point[] {
  const [width, half] = [measure(style.text) * style.fontSize, (inkHeight(style.text) * style.fontSize) / 2];
  const start = { left: 0, center: -width / 2, right: -width }[style.align];
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return [
    [start, -half],
    [start + width, -half],
    [start + width, half],
    [start, half],
  ].map(([along, down]) => [x + along * cos + down * sin, y - along * sin + down * cos]);
}

/** Two rectangles are apart if some side of one has the other wholly beyond it. */
const touch = (a: Point[], b: Point[]): boolean =>
  [a, b].every((corners) =>
    [0, 1].every((side) => {
      const [dx, dy] = [0, 1].map((axis) => corners[side + 1][axis] - corners[side][axis]);
      const [ours, theirs] = [a, b].map((points) => points.map(([x, y]) => x * dx + y * dy));
      return Math.min(...ours) < Math.max(...theirs) && Math.min(...theirs) < Math.max(...ours);
    }),
  );

/** The texts that run off the page, and those that run into another. */
export function findClashes(
  marks: Mark[],
  page: Box,
  measure: FigureStyle['measure'],
): { clipped: string[]; overlapping: string[] } {
  const seen = new Grid<{ text: string; corners: Point[] }>();
  const clipped: string[] = [];
  const overlapping = new Set<string>();
  for (const mark of marks) {
    if (mark.type !== 'text' || !mark.style.text.trim()) continue;
    const { text } = mark.style;
    const corners = cornersOf(mark, measure);
    const bounds = boxAround(corners);
    if (!contains(page, bounds)) clipped.push(text);
    const other = seen.find(bounds, (item) => touch(item.corners, corners));
    if (other) overlapping.add(other.text).add(text);
    seen.add(bounds, { text, corners });
  }
  return { clipped, overlapping: [...overlapping] };
}
