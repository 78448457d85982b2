import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import { gapBetween } from './patches.ts';

export interface Disc {
  at: Point;
  radius: number;
  /** It has made way for another. */
  moved?: boolean;
}

export const GOLDEN_ANGLE = 2.39996;
/** Between two markers, in points. */
const GAP = 0.4;
const ROUNDS = 200;

/** Pushes overlapping discs apart, each pair by half of its overlap, until none overlap. */
function pushedApart<D extends Disc>(discs: D[], scale: number): D[] {
  // Discs at one point need a way to part.
  const moved = discs.map((disc, k) => ({
    x: disc.at[0] + Math.sin(k * GOLDEN_ANGLE) / 1000,
    y: disc.at[1] + Math.cos(k * GOLDEN_ANGLE) / 1000,
    radius: scale * disc.radius,
  }));
  const widest = 2 * Math.max(...moved.map(({ radius }) => radius)) + GAP;
  const eastward = [...moved];
  for (let round = 0, overlap = true; overlap && round < ROUNDS; round++) {
    overlap = false;
    eastward.sort((a, b) => a.x - b.x);
    eastward.forEach((a, k) => {
      for (let next = k + 1, b; (b = eastward[next]) && b.x - a.x < widest; next++) {
        const gap = Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
        const short = a.radius + b.radius + GAP - gap;
        if (short < GAP / 4) continue;
        overlap = true;
        const [right, down] = [b.x - a.x, b.y - a.y].map((part) => (part * short) / gap / 2);
        [a.x, a.y, b.x, b.y] = [a.x - right, a.y - down, b.x + right, b.y + down];
      }
    });
  }
  return discs.map((disc, k) => {
    const { x, y, radius } = moved[k];
    const isStill = Math.hypot(x - disc.at[0], y - disc.at[1]) < 0.01;
    return isStill ? { ...disc, radius } : { ...disc, radius, at: [x, y], moved: true };
  });
}

/** The sizes to try, each with how far a disc may then move, in ems. */
const TRIES = [
  [1, 1],
  [0.8, 1],
  [0.65, 2.5],
];

/** The discs side by side where they would overlap, and a little smaller if need be. A cloud that this would distort is left as it is. */
export function spread<D extends Disc>(discs: D[], em: number): D[] {
  for (const [scale, most] of TRIES) {
    const moved = pushedApart(discs, scale);
    if (moved.every(({ at }, k) => gapBetween(at, discs[k].at) <= most * em)) return moved;
  }
  return discs;
}
