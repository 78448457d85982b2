import { geoAzimuthalEqualArea, geoDistance, geoEqualEarth, geoMercator, geoNaturalEarth1 } from 'd3-geo';
import type { GeoPermissibleObjects, GeoProjection } from 'd3-geo';
import type { Place } from '../analysis/matrices/geography.ts';
import type { Box } from './box.ts';
import { powerOf, through, type Lens } from './labels/lens.ts';
import type { Projection } from './projections.ts';
import { withSurroundings, zoomed, type Zoom } from './screen/zoom.ts';

const PROJECTIONS: Record<Projection, () => GeoProjection> = {
  equalEarth: geoEqualEarth,
  naturalEarth: geoNaturalEarth1,
  azimuthal: geoAzimuthalEqualArea,
  mercator: geoMercator,
};

/** A view of one or two places is this many degrees across, so that it shows some coast. More places fill the view. */
const LEAST_DEGREES = 4;
const CLOSEST_DEGREES = 0.005;
export const EARTH_KM = 6371;

/** Whether they are one region's sites. A projection for the whole world would only squash such a view. */
export const areClose = (places: Place[]): boolean =>
  places.every((place) => geoDistance(place, places[0]) < (LEAST_DEGREES / 180) * Math.PI) &&
  new Set(places.map(String)).size > 2;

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

/** The world in `box`, fitted to `places`. */
export interface MapView {
  name: Projection;
  places: Place[];
  box: Box;
  /** An inset's: only this part of the view is drawn. */
  lens?: Lens;
  /** The screen's, which also draws the land around the box. */
  zoom?: Zoom;
}

export function projectionOf({ name: wanted, places, box, zoom, lens }: MapView): GeoProjection {
  const [name, least] = areClose(places)
    ? (['azimuthal', CLOSEST_DEGREES] as const)
    : [wanted, LEAST_DEGREES];
  const { left, top, width, height } = box;
  const projection = PROJECTIONS[name]();
  let shown: GeoPermissibleObjects = { type: 'Sphere' };
  if (places.length) {
    const latitudes = places.map(([, latitude]) => latitude);
    const centre = [centralLongitude(places), (Math.min(...latitudes) + Math.max(...latitudes)) / 2];
    projection.rotate([-centre[0], name === 'azimuthal' ? -centre[1] : 0]);
    const around = [-0.5, 0.5].map((way) => [centre[0] + way * least, centre[1] + (way * least) / 2]);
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
  if (name !== 'azimuthal') {
    // A view that would reach past a pole, and show blank paper there, slides away from it.
    const [north, south] = [90, -90].map((pole) => projection([0, pole * 0.9999])![1]);
    const [above, below] = [north - top, top + height - south];
    const [x, y] = projection.translate();
    const slide = above + below > 0 ? (below - above) / 2 : Math.max(0, below) - Math.max(0, above);
    projection.translate([x, y + slide]);
  }
  if (zoom)
    projection
      .scale(zoom.scale * projection.scale())
      .translate(zoomed({ area: box }, zoom, projection.translate()));
  if (lens)
    projection.scale(powerOf(lens) * projection.scale()).translate(through(lens, projection.translate()));
  const drawn = zoom ? withSurroundings(box) : (lens?.to ?? box);
  return projection.clipExtent([
    [drawn.left, drawn.top],
    [drawn.left + drawn.width, drawn.top + drawn.height],
  ]);
}
