import type { Point } from '../analysis/split-networks/equal-angle.ts';
import type { Figure } from './figure.ts';
import { languagePoints, type Cast } from './language-points.ts';
import { mapFrame, type BaseOf, type MapPlaces } from './map-frame.ts';
import { groupColour } from './markers.ts';
import { spell, wash } from './marks.ts';
import type { FigureStyle } from './style.ts';

export interface MapData extends MapPlaces {
  /** The text paper's 1 / diagonal - 1, by row, drawn as a disc's area. */
  sizes?: number[];
  /** Whether a pale region joins each group's languages, as it does unasked. */
  regions?: boolean;
}

/** With more languages on the screen, the regions would run together into mud. */
const MOST_IN_REGIONS = 400;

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

export function languageMap(data: MapData, cast: Cast, style: FigureStyle, baseOf: BaseOf): Figure {
  const { width, theme } = style;
  const { sizes, places } = data;
  const { sites, ground, groundIn, ruler, ...frame } = mapFrame(data, style, baseOf);
  const largest = Math.max(...(sizes ?? [])) || 1;
  const usual = places.length > 200 ? 1.5 : places.length > 100 ? 2.1 : 2.6;
  const spots = sites.map((site) => ({
    ...site,
    radius: sizes
      ? Math.max(theme.monochrome ? 2 : 1, 2 * usual * Math.sqrt(sizes[site.row] / largest))
      : usual,
  }));
  // Grey regions could not be told apart, and would only darken the names.
  const isBare =
    theme.monochrome || data.regions === false || (style.screen && sites.length > MOST_IN_REGIONS);
  const regions = [...new Set(isBare ? [] : cast.groups)].flatMap((group) => {
    const points = spots.flatMap(({ row, at }) => (cast.groups![row] === group ? [at] : []));
    const breadth = usual * Math.min(places.length > 100 ? 6 : 9, width / 55);
    return points.length && group !== undefined
      ? wash(skeleton(points, width / 5), groupColour(theme, group), breadth)
      : [];
  });
  const points = languagePoints(style, cast, spots, ruler.clear, {
    enlarged: (lens) => groundIn(lens).ground,
  });
  return { ...points, ...frame, marks: [...ground, ...regions, ...ruler.marks, ...points.marks] };
}
