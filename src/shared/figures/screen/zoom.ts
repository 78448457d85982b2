// How the screen looks closer at a figure. Print never does.
import { extent } from 'd3-array';
import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import type { Box } from '../box.ts';
import type { Mark } from '../marks.ts';
import type { Zoom } from '../style.ts';

export type { Zoom };

export const WHOLE: Zoom = { scale: 1, x: 0, y: 0 };

/** A language or a collapsed clade, and where it lies before any zoom. */
export interface Site {
  members: string[];
  lines: string[];
  at: Point;
}

/** What a figure that can be zoomed says of itself. Its `marks` are then drawn for `style.zoom`, and clipped to `area`. */
export interface Zooming {
  area: Box;
  /** All that can be panned to, before any zoom, if that is more than the area. */
  extent?: Box;
  /** It stretches only from top to bottom. */
  upright?: boolean;
  /** The greatest scale. */
  most: number;
  /** The scale at which every name has room, if there is one. */
  legible?: number;
  /** In reading order. */
  sites(): Site[];
  /** Marks that are cheap enough to draw for every frame of a movement, while the others are moved as a picture. */
  live?(zoom: Zoom): Mark[];
}

type Frame = Pick<Zooming, 'area' | 'upright'>;

export const zoomed = ({ area, upright }: Frame, { scale, x, y }: Zoom, at: Point): Point => [
  upright ? at[0] : area.left + scale * (at[0] - area.left) + x * area.width,
  area.top + scale * (at[1] - area.top) + y * area.height,
];

export const isInside = ({ left, top, width, height }: Box, [x, y]: Point): boolean =>
  x >= left && x <= left + width && y >= top && y <= top + height;

/** With half as much again on every side, so that a drag doesn't uncover a blank. */
export const withSurroundings = ({ left, top, width, height }: Box): Box => ({
  left: left - width / 2,
  top: top - height / 2,
  width: 2 * width,
  height: 2 * height,
});

export const sitesOf = (
  { labels, names }: Record<'labels' | 'names', string[]>,
  spots: { row: number; at: Point }[],
): Site[] =>
  spots
    .map(({ row, at }) => ({ members: [labels[row]], lines: [names[row]], at }))
    .sort((a, b) => a.at[1] - b.at[1]);

function limited({ area, extent = area, most }: Zooming, scale: number): number {
  const least = Math.min(1, area.width / extent.width, area.height / extent.height);
  return Math.max(least, Math.min(Math.max(1, most), scale));
}

/** The nearest zoom that doesn't leave the figure. The whole view is always allowed. */
export function confined(zooming: Zooming, zoom: Zoom): Zoom {
  const { area, extent = area } = zooming;
  const scale = limited(zooming, zoom.scale);
  function shift(wanted: number, start: number, length: number): number {
    const ends = [-scale * Math.min(0, start), 1 - scale * Math.max(1, start + length)];
    return Math.max(Math.min(...ends), Math.min(Math.max(...ends), wanted)) + 0;
  }
  return {
    scale,
    x: zooming.upright ? 0 : shift(zoom.x, (extent.left - area.left) / area.width, extent.width / area.width),
    y: shift(zoom.y, (extent.top - area.top) / area.height, extent.height / area.height),
  };
}

export const middleOf = ({ left, top, width, height }: Box): Point => [left + width / 2, top + height / 2];

/** What is drawn at `about` stays there. */
export function scaledBy(zooming: Zooming, zoom: Zoom, factor: number, about: Point): Zoom {
  const { area } = zooming;
  const scale = limited(zooming, zoom.scale * factor);
  const shift = (from: number, fixed: number): number => fixed - ((fixed - from) * scale) / zoom.scale;
  return confined(zooming, {
    scale,
    x: shift(zoom.x, (about[0] - area.left) / area.width),
    y: shift(zoom.y, (about[1] - area.top) / area.height),
  });
}

export const pannedBy = (zooming: Zooming, zoom: Zoom, [right, down]: Point): Zoom =>
  confined(zooming, {
    scale: zoom.scale,
    x: zoom.x + right / zooming.area.width,
    y: zoom.y + down / zooming.area.height,
  });

export function centredOn(zooming: Zooming, at: Point, scale: number): Zoom {
  const corner = { scale: limited(zooming, scale), x: 0, y: 0 };
  const [from, to] = [zoomed(zooming, corner, at), middleOf(zooming.area)];
  return pannedBy(zooming, corner, [to[0] - from[0], to[1] - from[1]]);
}

/** One language among points is shown with so many around it. */
const NEIGHBOURS = 20;

/** A view of these sites, no closer than it takes to read the names. */
export function fittedTo(zooming: Zooming, sites: Site[]): Zoom {
  const { area, upright, legible } = zooming;
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => extent(sites, ({ at }) => at[axis]) as Point);
  const middle: Point = [(left + right) / 2, (top + bottom) / 2];
  /** The scale that puts a point near the edge. */
  const reaching = ([x, y]: Point): number =>
    0.42 /
    Math.max(upright ? 0 : Math.abs(x - middle[0]) / area.width, Math.abs(y - middle[1]) / area.height);
  const closest =
    legible ??
    zooming
      .sites()
      .map(({ at }) => reaching(at))
      .sort((a, b) => b - a)[NEIGHBOURS] ??
    1;
  return centredOn(zooming, middle, Math.max(1, Math.min(closest, reaching([left, top]))));
}
