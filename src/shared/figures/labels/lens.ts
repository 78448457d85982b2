import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import type { Box } from '../box.ts';
import type { Line } from './patches.ts';

/** The region `from` of a figure, drawn in `to`. Both have one shape. */
export interface Lens {
  from: Box;
  to: Box;
}

export const powerOf = ({ from, to }: Lens): number => to.width / from.width;

export const through = (lens: Lens, [x, y]: Point): Point => [
  lens.to.left + powerOf(lens) * (x - lens.from.left),
  lens.to.top + powerOf(lens) * (y - lens.from.top),
];

/** The part of a line that the lens shows, if any (Liang & Barsky 1984). */
export function lineThrough(lens: Lens, line: Line): Line | undefined {
  const [from, to] = line.map((point) => through(lens, point));
  const { left, top, width, height } = lens.to;
  let [enter, leave] = [0, 1];
  for (const [axis, least, length] of [
    [0, left, width],
    [1, top, height],
  ]) {
    const shares = [least, least + length].map((edge) => (edge - from[axis]) / (to[axis] - from[axis]));
    [enter, leave] = [Math.max(enter, Math.min(...shares)), Math.min(leave, Math.max(...shares))];
  }
  const at = (share: number): Point => [
    from[0] + share * (to[0] - from[0]),
    from[1] + share * (to[1] - from[1]),
  ];
  return enter < leave ? [at(enter), at(leave)] : undefined;
}
