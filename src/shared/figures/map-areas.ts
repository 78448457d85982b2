import { bisector, quantile } from 'd3-array';
import type { Point } from '../analysis/split-networks/equal-angle.ts';
import { range } from '../arrays.ts';
import type { Box } from './box.ts';
import { gapBetween } from './labels/patches.ts';
import { GOLDEN_ANGLE } from './labels/spread.ts';

const CORNERS = 32;

/** The part of a convex polygon where `side` is not positive. */
function clip(polygon: Point[], side: (point: Point) => number): Point[] {
  const sides = polygon.map(side);
  if (sides.every((value) => value <= 0)) return polygon;
  return polygon.flatMap((point, k): Point[] => {
    const next = (k + 1) % polygon.length;
    const share = sides[k] / (sides[k] - sides[next]);
    const crossing = point.map((from, axis) => from + share * (polygon[next][axis] - from)) as Point;
    return [...(sides[k] <= 0 ? [point] : []), ...(sides[k] <= 0 !== sides[next] <= 0 ? [crossing] : [])];
  });
}

/** The part of a convex polygon that is in `box`. */
export function within(box: Box, polygon: Point[]): Point[] {
  const edges: ((point: Point) => number)[] = [
    ([x]) => box.left - x,
    ([x]) => x - box.left - box.width,
    ([, y]) => box.top - y,
    ([, y]) => y - box.top - box.height,
  ];
  return edges.reduce(clip, polygon);
}

/**
 * Each point's Voronoi cell, as far as `reach` from it and within `box`. The reach follows the usual gap between
 * neighbours, so that a survey's sites close up and a lone one claims little.
 */
export function areasAround(given: Point[], box: Box): { areas: Point[][]; reach: number } {
  // Moved by less than can be seen, so that varieties of one place share its area.
  const points = given.map(([x, y], k): Point => [
    x + Math.cos(k * GOLDEN_ANGLE) / 1000,
    y + Math.sin(k * GOLDEN_ANGLE) / 1000,
  ]);
  const eastward = points.toSorted((a, b) => a[0] - b[0]);
  const { left } = bisector((point: Point) => point[0]);
  /** Visits the other points, outward in x, for as long as they may be within `radius`. */
  function forNear(point: Point, radius: () => number, visit: (other: Point, gap: number) => void): void {
    const from = left(eastward, point[0]);
    for (const step of [1, -1]) {
      for (
        let k = step > 0 ? from : from - 1;
        eastward[k] && Math.abs(eastward[k][0] - point[0]) < radius();
        k += step
      ) {
        const gap = gapBetween(point, eastward[k]);
        if (eastward[k] !== point && gap < radius()) visit(eastward[k], gap);
      }
    }
  }
  const gaps = points.map((point) => {
    let least = box.width;
    forNear(
      point,
      () => least,
      (_, gap) => gap > 0.01 && (least = gap),
    );
    return least;
  });
  const reach = Math.max(3, Math.min(box.height / 11, 1.7 * (quantile(gaps, 0.75) ?? 0)));
  const turns = range(points.length > 500 ? CORNERS / 4 : CORNERS).map(
    (k, _, all) => (2 * Math.PI * k) / all.length,
  );
  const areas = points.map((point) => {
    const [x, y] = point;
    let area = within(
      box,
      turns.map((turn): Point => [x + reach * Math.cos(turn), y + reach * Math.sin(turn)]),
    );
    let farthest = reach;
    forNear(
      point,
      () => 2 * farthest,
      (other) => {
        const [across, down] = [other[0] - x, other[1] - y];
        area = clip(area, (at) => (at[0] - x - across / 2) * across + (at[1] - y - down / 2) * down);
        farthest = area.reduce((most, corner) => Math.max(most, gapBetween(point, corner)), 0);
      },
    );
    return area;
  });
  return { areas, reach };
}
