// The room that a text, a line or a marker takes on the page.
import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import type { Box } from '../box.ts';

/** A rectangle at any slant or, if `round`, a disc. */
export interface Patch {
  x: number;
  y: number;
  /** Half of its length, which lies along (`cos`, `sin`), and half of its breadth. */
  along: number;
  across: number;
  cos: number;
  sin: number;
  round: boolean;
}

export type Line = [Point, Point];

/** `angle` is clockwise, since y points down. */
export const patchAt = ([x, y]: Point, length: number, breadth: number, angle = 0): Patch => ({
  x,
  y,
  along: length / 2,
  across: breadth / 2,
  cos: Math.cos(angle),
  sin: Math.sin(angle),
  round: false,
});

export const boxPatch = ({ left, top, width, height }: Box): Patch =>
  patchAt([left + width / 2, top + height / 2], width, height);

export const discPatch = (at: Point, radius: number): Patch => ({
  ...patchAt(at, 2 * radius, 2 * radius),
  round: true,
});

export const gapBetween = (a: Point, b: Point): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export const linePatch = ([from, to]: Line, lineWidth: number): Patch =>
  patchAt(
    [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2],
    gapBetween(from, to),
    lineWidth,
    Math.atan2(to[1] - from[1], to[0] - from[0]),
  );

export const grown = (patch: Patch, along: number, across = along): Patch => ({
  ...patch,
  along: patch.along + along,
  across: patch.across + across,
});

/** How far it reaches from its centre in the direction (`cos`, `sin`). */
export const reachOf = (patch: Patch, cos: number, sin: number): number =>
  patch.round
    ? patch.along
    : patch.along * Math.abs(patch.cos * cos + patch.sin * sin) +
      patch.across * Math.abs(patch.cos * sin - patch.sin * cos);

export function boundsOf(patch: Patch): Box {
  const right = reachOf(patch, 1, 0);
  const down = reachOf(patch, 0, 1);
  return { left: patch.x - right, top: patch.y - down, width: 2 * right, height: 2 * down };
}

export const cornersOf = ({ x, y, along, across, cos, sin }: Patch): Point[] =>
  [
    [-along, -across],
    [along, -across],
    [along, across],
    [-along, across],
  ].map(([out, down]) => [x + out * cos - down * sin, y + out * sin + down * cos]);

/** The point of a rectangle that is nearest to (`x`, `y`). */
export function nearestIn(patch: Patch, x: number, y: number): Point {
  const { cos, sin } = patch;
  const along = Math.max(-patch.along, Math.min(patch.along, (x - patch.x) * cos + (y - patch.y) * sin));
  const across = Math.max(-patch.across, Math.min(patch.across, (y - patch.y) * cos - (x - patch.x) * sin));
  return [patch.x + along * cos - across * sin, patch.y + along * sin + across * cos];
}

const meetAlong = (a: Patch, b: Patch, cos: number, sin: number): boolean =>
  Math.abs((a.x - b.x) * cos + (a.y - b.y) * sin) < reachOf(a, cos, sin) + reachOf(b, cos, sin);

/** Two rectangles are apart if some side of one has the other wholly beyond it. */
export function touch(a: Patch, b: Patch): boolean {
  if (a.round && b.round) return gapBetween([a.x, a.y], [b.x, b.y]) < a.along + b.along;
  if (a.round) return touch(b, a);
  if (b.round) return gapBetween(nearestIn(a, b.x, b.y), [b.x, b.y]) < b.along;
  return (
    meetAlong(a, b, a.cos, a.sin) &&
    meetAlong(a, b, -a.sin, a.cos) &&
    meetAlong(a, b, b.cos, b.sin) &&
    meetAlong(a, b, -b.sin, b.cos)
  );
}
