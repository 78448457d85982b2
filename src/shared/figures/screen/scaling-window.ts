import { tickStep } from 'd3-array';
import type { Scaling } from '../../analysis/matrices/mds.ts';
import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import { bottomAxis, leftAxis, type Axis } from '../axes.ts';
import type { Figure } from '../figure.ts';
import { languagePoints, type Cast } from '../language-points.ts';
import type { Mark } from '../marks.ts';
import { scalingAxes } from '../scaling-plot.ts';
import type { FigureStyle } from '../style.ts';
import { xyFrame } from '../xy-frame.ts';
import { isInside, sitesOf, WHOLE, zoomed, type Zoom } from './zoom.ts';

/** The part of an axis that is in view, from the share `start` of it. */
function partOf(axis: Axis, start: number, scale: number, wholeInterval: number): Axis {
  const length = axis.max - axis.min;
  const interval = tickStep(0, wholeInterval / scale, 1);
  const from = axis.min + start * length;
  return { ...axis, min: Math.ceil(from / interval - 1e-9) * interval, max: from + length / scale, interval };
}

/** The MDS plot for the screen, whose axes follow the zoom. */
export function scalingWindow(scaling: Scaling, cast: Cast, style: FigureStyle): Figure {
  const [across, up] = scalingAxes(scaling, style);
  // Zoomed in, the numbers on the axis are longer.
  const spare = 1.2 * style.fontSize;
  const aspect = (up.max - up.min) / (across.max - across.min);
  const { x, y, height, ...inner } = xyFrame(
    { ...style, width: style.width - spare },
    across,
    up,
    aspect,
    true,
  );
  const area = { ...inner.plot, left: inner.plot.left + spare };
  const place = (zoom: Zoom, point: ArrayLike<number>): Point =>
    zoomed({ area }, zoom, [x(point[0]) + spare, y(point[1])]);
  const sitesAt = (zoom: Zoom): { row: number; at: Point }[] =>
    scaling.points.map((point, row) => ({ row, at: place(zoom, point) }));

  function live(zoom: Zoom): Mark[] {
    const { scale } = zoom;
    const level = partOf(across, -zoom.x / scale, scale, across.interval);
    const upright = partOf(up, 1 - (1 - zoom.y) / scale, scale, across.interval);
    return [
      ...bottomAxis(style, level, area, (value) => place(zoom, [value, 0])[0]),
      ...leftAxis(style, upright, area, (value) => place(zoom, [0, value])[1]),
    ];
  }

  const inView = sitesAt(style.zoom ?? WHOLE).filter(({ at }) => isInside(area, at));
  const spots = inView.map((site) => ({ ...site, radius: inView.length > 200 ? 1.4 : 2.4 }));
  return {
    ...languagePoints(style, cast, spots, area),
    width: style.width,
    height,
    plot: area,
    zooming: { area, most: 200, live, sites: () => sitesOf(cast, sitesAt(WHOLE)) },
  };
}
