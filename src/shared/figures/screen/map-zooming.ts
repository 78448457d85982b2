import { geoDistance, geoPath } from 'd3-geo';
import type { Box } from '../box.ts';
import type { Cast } from '../language-points.ts';
import { fittedPlaces, type MapPlaces } from '../map-frame.ts';
import { EARTH_KM, projectionOf } from '../map-view.ts';
import { sitesOf, type Zooming } from './zoom.ts';

/** The width of the closest view. */
const LEAST_KM = 2;

/** How a map whose plot is `area` zooms: out to the whole world, and in to a village. */
export function mapZooming({ places, projection: name, focus }: MapPlaces, cast: Cast, area: Box): Zooming {
  const projection = projectionOf({ name, places: fittedPlaces(places, focus), box: area }).clipExtent(null);
  const [[left, top], [right, bottom]] = geoPath(projection).bounds({ type: 'Sphere' });
  return {
    area,
    extent: { left, top, width: right - left, height: bottom - top },
    most: (area.width * EARTH_KM) / projection.scale() / LEAST_KM,
    sites: () =>
      sitesOf(
        cast,
        places.flatMap((place, row) => (place ? { row, at: projection(place)! } : [])),
      ),
  };
}

/** A map of fewer places than this says little of where they are. */
const LEAST_PLACES = 8;

/** The rows to fit a map to: these and, if they are at just one or two places, the nearest others. */
export function withNeighbours(places: MapPlaces['places'], rows: number[]): number[] {
  const own = fittedPlaces(places, rows);
  if (new Set(own.map(String)).size > 2) return rows;
  const nearest = places
    .flatMap((place, row) => (place ? { row, gap: geoDistance(place, own[0]) } : []))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, LEAST_PLACES);
  return [...new Set([...rows, ...nearest.map(({ row }) => row)])];
}
