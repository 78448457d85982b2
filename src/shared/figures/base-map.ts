import { geoAzimuthalEqualArea, geoEqualEarth, geoMercator, geoNaturalEarth1, geoPath } from 'd3-geo';
import type { GeoPermissibleObjects, GeoProjection } from 'd3-geo';
import { feature, mesh } from 'topojson-client';
import coarse from 'world-atlas/countries-110m.json?raw';
import fine from 'world-atlas/countries-50m.json?raw';
import type { Place } from '../matrices/geography.ts';
import type { Box } from './figure.ts';
import type { Projection } from './projections.ts';

const PROJECTIONS: Record<Projection, () => GeoProjection> = {
  equalEarth: geoEqualEarth,
  naturalEarth: geoNaturalEarth1,
  azimuthal: geoAzimuthalEqualArea,
  mercator: geoMercator,
};

/** Above this scale, in points to the radian, the coarse outlines show their corners. */
const FINE_SCALE = 350;
/** The view is at least this many degrees across, so that one village still shows some coast. */
const LEAST_DEGREES = 4;

const outlines = new Map<string, GeoPermissibleObjects[]>();

/** Natural Earth's land and borders. */
function landAndBorders(json: string): GeoPermissibleObjects[] {
  if (!outlines.has(json)) {
    const world = JSON.parse(json);
    outlines.set(json, [
      feature(world, world.objects.land),
      mesh(world, world.objects.countries, (a, b) => a !== b),
    ]);
  }
  return outlines.get(json)!;
}

/** The meridian opposite the widest gap between the places, which may well be in the Pacific. */
export function centralLongitude(places: Place[]): number {
  const longitudes = places.map(([longitude]) => longitude).sort((a, b) => a - b);
  const gaps = longitudes.map((west, k) => ({
    west,
    width: (longitudes[k + 1] ?? longitudes[0] + 360) - west,
  }));
  const { west, width } = gaps.reduce((a, b) => (b.width > a.width ? b : a));
  return ((west + width / 2 + 360) % 360) - 180;
}

export interface BaseMap {
  projection: GeoProjection;
  /** Path data. */
  sea: string;
  land: string;
  borders: string;
}

let latest: { key: string; map: BaseMap } | undefined;

/** The world in `box`, fitted to `places`. The latest is kept, since a new cut or selection doesn't change it. */
export function baseMap(name: Projection, places: Place[], box: Box): BaseMap {
  const key = JSON.stringify([name, places, box]);
  if (latest?.key === key) return latest.map;
  const { left, top, width, height } = box;
  const projection = PROJECTIONS[name]();
  let shown: GeoPermissibleObjects = { type: 'Sphere' };
  if (places.length) {
    const latitudes = places.map(([, latitude]) => latitude);
    const centre = [centralLongitude(places), (Math.min(...latitudes) + Math.max(...latitudes)) / 2];
    projection.rotate([-centre[0], name === 'azimuthal' ? -centre[1] : 0]);
    const around = [-0.5, 0.5].map((way) => [
      centre[0] + way * LEAST_DEGREES,
      centre[1] + (way * LEAST_DEGREES) / 2,
    ]);
    const coordinates = [...places, ...around].map(([longitude, latitude]) => [
      longitude,
      Math.max(-85, Math.min(85, latitude)),
    ]);
    shown = { type: 'MultiPoint', coordinates };
  }
  const pad = places.length ? 0.09 * height : 0;
  projection.fitExtent(
    [
      [left + 1.5 * pad, top + pad],
      [left + width - 1.5 * pad, top + height - pad],
    ],
    shown,
  );
  const path = geoPath(
    projection.clipExtent([
      [left, top],
      [left + width, top + height],
    ]),
  ).digits(1);
  const [sea, land, borders] = [
    { type: 'Sphere' } as const,
    ...landAndBorders(projection.scale() > FINE_SCALE ? fine : coarse),
  ].map((shape) => path(shape) ?? '');
  latest = { key, map: { projection, sea, land, borders } };
  return latest.map;
}
