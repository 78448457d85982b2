// What every map has: the land, the sites that are in view, and a scale bar where one holds.
import { tickStep } from 'd3-array';
import type { Place } from '../analysis/matrices/geography.ts';
import type { Point } from '../analysis/split-networks/equal-angle.ts';
import type { BaseMap } from './base-map.ts';
import type { Box } from './box.ts';
import { MARGIN, type Figure } from './figure.ts';
import type { Lens } from './labels/lens.ts';
import { areClose, EARTH_KM, projectionOf, type MapView } from './map-view.ts';
import { boxPath, fill, spell, stroke, text, type Mark } from './marks.ts';
import type { Projection } from './projections.ts';
import type { FigureStyle } from './style.ts';

export interface MapPlaces {
  /** By row. */
  places: (Place | null)[];
  projection: Projection;
  /** The rows to fit the view to, if not all. */
  focus?: number[];
}

/** The screen may still be waiting for the base map, and then draws without it. */
export type BaseOf = (view: MapView) => BaseMap | undefined;

interface Ground {
  ground: Mark[];
  /** The path of the coasts and borders. */
  outlines: string;
}

interface MapFrame extends Ground, Pick<Figure, 'width' | 'height' | 'plot' | 'placeAt'> {
  sites: { row: number; at: Point }[];
  /** An inset's ground and outlines. */
  groundIn(lens: Lens): Ground;
  /** `clear` is the part of the plot that it leaves to labels. */
  ruler: { marks: Mark[]; clear: Box };
}

export const fittedPlaces = (places: MapPlaces['places'], focus?: number[]): Place[] =>
  (focus?.map((row) => places[row]) ?? places).filter((place) => place !== null);

/** The outlines are out by a few kilometres, which in a narrower view would put villages in the sea. */
const LEAST_OUTLINED_KM = 100;

/** In whichever bottom corner is farther from the sites. */
function scaleBar(
  style: FigureStyle,
  plot: Box,
  kmPerPoint: number,
  sites: MapFrame['sites'],
): MapFrame['ruler'] {
  const { fontSize, theme } = style;
  const km = tickStep(0, plot.width * kmPerPoint, 7);
  const [length, y] = [km / kmPerPoint, plot.top + plot.height - 0.8 * fontSize];
  const whole = length + 3.5 * fontSize;
  const [left, right] = [plot.left + fontSize, plot.left + plot.width - fontSize - whole];
  const roomAt = (from: number): number =>
    Math.min(...sites.map(({ at }) => Math.hypot(at[0] - from - whole / 2, at[1] - y)));
  const x = roomAt(right) > roomAt(left) + 1 ? right : left;
  return {
    marks: [
      stroke(`M${spell([x, y - 2])}L${spell([x, y])}L${spell([x + length, y])}v-2`, theme.ink, 0.6),
      text(style, x + length + fontSize / 2, y - 1, km < 1 ? `${Math.round(1000 * km)} m` : `${km} km`),
    ],
    clear: { ...plot, height: plot.height - 1.6 * fontSize },
  };
}

/** `below` is the height to leave under the map, for a key. */
export function mapFrame(
  { places, projection: name, focus }: MapPlaces,
  style: FigureStyle,
  baseOf: BaseOf,
  below = 0,
): MapFrame {
  const { width, theme } = style;
  const height = Math.max(4 * MARGIN + below, style.height ?? (style.screen ? 0.62 : 0.75) * width + below);
  const plot = { left: MARGIN, top: MARGIN, width: width - 2 * MARGIN, height: height - below - 2 * MARGIN };
  const shown = fittedPlaces(places, focus);
  const view = { name, places: shown, box: plot, zoom: style.zoom };
  const projection = projectionOf(view);
  const kmPerPoint = EARTH_KM / projection.scale();
  function groundIn(lens?: Lens): Ground {
    const base =
      (lens?.from ?? plot).width * kmPerPoint < LEAST_OUTLINED_KM
        ? { sea: '', land: boxPath(lens?.to ?? plot), borders: '' }
        : baseOf({ ...view, lens });
    return {
      ground: base
        ? [fill(base.sea, theme.sea), fill(base.land, theme.land), stroke(base.borders, theme.sea, 0.4)]
        : [],
      outlines: base?.sea ? base.land + base.borders : '',
    };
  }
  const isInView = ([x, y]: Point): boolean =>
    x > plot.left && x < plot.left + plot.width && y > plot.top && y < plot.top + plot.height;
  const sites = places.flatMap((place, row) => {
    const at = place && projection(place);
    return at && isInView(at) ? { row, at } : [];
  });
  return {
    width,
    height,
    plot,
    sites,
    ...groundIn(),
    groundIn,
    ruler:
      areClose(shown) && (style.zoom?.scale ?? 1) > 0.2
        ? scaleBar(style, plot, kmPerPoint, sites)
        : { marks: [], clear: plot },
    placeAt(x, y) {
      const place = projection.invert!([x, y]);
      const back = place && projection(place);
      // Off the globe, a projection still gives an answer, but not one that leads back.
      return back && isInView([x, y]) && Math.hypot(back[0] - x, back[1] - y) < 1 ? place : undefined;
    },
  };
}
