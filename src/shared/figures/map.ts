import type { Place } from '../analysis/matrices/geography.ts';
import type { Point } from '../analysis/split-networks/equal-angle.ts';
import type { BaseMap } from './base-map.ts';
import { MARGIN, type Figure } from './figure.ts';
import { languagePoints, type Cast, type Spot } from './language-points.ts';
import { projectionOf, type MapView } from './map-view.ts';
import { groupColour } from './markers.ts';
import { fill, spell, stroke, wash } from './marks.ts';
import type { Projection } from './projections.ts';
import type { FigureStyle } from './style.ts';

export interface MapData {
  /** By row. */
  places: (Place | null)[];
  /** The text paper's 1 / diagonal - 1, by row, drawn as a disc's area. */
  sizes?: number[];

  projection: Projection;
  /** The rows to fit the view to, if not all. */
  focus?: number[];
}

/** A dot at each point, and a line along each edge of their shortest connecting tree that is within `reach`. */
function skeleton(points: Point[], reach: number): string {
  const outside = points.map((point) => ({ point, link: points[0], gap: Infinity }));
  let path = '';
  while (outside.length) {
    const closest = outside.reduce((best, { gap }, k) => (gap < outside[best].gap ? k : best), 0);
    const [{ point, link, gap }] = outside.splice(closest, 1);
    path += `M${spell(point)}${gap > 0.1 && gap < reach ? `L${spell(link)}` : 'h0.1'}`;
    for (const other of outside) {
      const distance = Math.sqrt((other.point[0] - point[0]) ** 2 + (other.point[1] - point[1]) ** 2);
      if (distance < other.gap) Object.assign(other, { link: point, gap: distance });
    }
  }
  return path;
}

/** Without a base map, which the screen may still be waiting for, it has only the languages. */
export function languageMap(
  { places, sizes, projection: name, focus }: MapData,
  cast: Cast,
  style: FigureStyle,
  baseOf: (view: MapView) => BaseMap | undefined,
): Figure {
  const { width, theme } = style;
  const height = Math.max(4 * MARGIN, style.height ?? (style.screen ? 0.62 : 0.75) * width);
  const plot = { left: MARGIN, top: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN };
  const shown = (focus?.map((row) => places[row]) ?? places).filter((place) => place !== null);
  const view = { name, places: shown, box: plot };
  const [projection, base] = [projectionOf(view), baseOf(view)];
  const largest = Math.max(...(sizes ?? [])) || 1;
  const usual = places.length > 200 ? 1.5 : 2.6;
  const spots = new Map<number, Spot>();
  places.forEach((place, row) => {
    const at = place && projection(place);
    if (!at || !(at[0] > plot.left && at[0] < width - MARGIN && at[1] > plot.top && at[1] < height - MARGIN))
      return;
    spots.set(row, {
      row,
      at,
      radius: sizes ? Math.max(theme.monochrome ? 2 : 1, 2 * usual * Math.sqrt(sizes[row] / largest)) : usual,
    });
  });
  // Grey regions could not be told apart, and would only darken the names.
  const regions = [...new Set(theme.monochrome ? [] : cast.groups)].flatMap((group) => {
    const points = [...spots.values()].flatMap(({ row, at }) => (cast.groups![row] === group ? [at] : []));
    const breadth = usual * Math.min(9, width / 55);
    return points.length && group !== undefined
      ? wash(skeleton(points, width / 5), groupColour(theme, group), breadth)
      : [];
  });
  const points = languagePoints(style, cast, [...spots.values()], plot);
  return {
    ...points,
    width,
    height,
    plot,
    marks: [
      ...(base
        ? [fill(base.sea, theme.sea), fill(base.land, theme.land), stroke(base.borders, theme.sea, 0.4)]
        : []),
      ...regions,
      ...points.marks,
    ],
    placeAt(x, y) {
      const place = projection.invert!([x, y]);
      const back = place && projection(place);
      // Off the globe, a projection still gives an answer, but not one that leads back.
      return back && Math.hypot(back[0] - x, back[1] - y) < 1 ? place : undefined;
    },
  };
}
