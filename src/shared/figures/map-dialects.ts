import type { Point } from '../analysis/split-networks/equal-angle.ts';
import type { Figure } from './figure.ts';
import { languagePoints, nearest, type Cast } from './language-points.ts';
import { through, type Lens } from './labels/lens.ts';
import { areasAround, within } from './map-areas.ts';
import type { SiteColours } from './map-colours.ts';
import { mapFrame, type BaseOf, type MapPlaces } from './map-frame.ts';
import { boxPath, outlined, PathsByKey, spell, stroke, type Mark } from './marks.ts';
import type { FigureStyle } from './style.ts';
import { DARK, PRINT } from './themes.ts';

export interface DialectMapData extends MapPlaces {
  colouring: SiteColours;
  key: boolean;
}

/** With more sites, names would hide the colours. */
const MOST_NAMED = 200;

/** Each site's area in its own colour. The map is light on a dark screen too, where its colours would read differently. */
export function dialectMap(data: DialectMapData, cast: Cast, page: FigureStyle, baseOf: BaseOf): Figure {
  const style = { ...page, theme: page.theme === DARK ? PRINT : page.theme };
  const { theme, fontSize } = style;
  const { colouring } = data;
  const keyHeight = data.key ? 4.2 * fontSize : 0;
  const { sites, ground, outlines, groundIn, ruler, ...frame } = mapFrame(data, style, baseOf, keyHeight);
  const { plot } = frame;
  const { colourOf, key } = colouring.over(
    // Panning must not change the colours.
    mapFrame(data, { ...style, zoom: undefined }, () => undefined, keyHeight).sites.map(({ row }) => row),
    theme,
  );
  const isCrowded = sites.length > MOST_NAMED;
  const { areas, reach } = areasAround(
    sites.map(({ at }) => at),
    plot,
  );
  function areaMarks(polygons: Point[][], coasts: string): Mark[] {
    const paths = new PathsByKey<string>();
    sites.forEach(
      ({ row }, k) => polygons[k].length && paths.add(colourOf(row), `M${polygons[k].map(spell).join('L')}Z`),
    );
    return [
      ...Array.from(paths, ([colour, path]) =>
        outlined(path, colour, isCrowded ? colour : theme.monochrome ? theme.muted : theme.paper, 0.3),
      ),
      stroke(coasts, theme.muted, 0.25),
    ];
  }
  function enlarged(lens: Lens): Mark[] {
    const inset = groundIn(lens);
    const parts = areas.map((area) => within(lens.from, area).map((corner) => through(lens, corner)));
    return [...inset.ground, ...areaMarks(parts, inset.outlines)];
  }
  const isNamed = (row: number): boolean | undefined =>
    !isCrowded || row === colouring.origin || cast.selected?.has(cast.labels[row]);
  const radius = Math.min(isCrowded ? 0.7 : 1.4, reach / 8);
  const spots = sites.map((site) =>
    site.row === colouring.origin ? { ...site, radius: 3.3, hollow: true } : { ...site, radius },
  );
  const names = cast.names.map((name, row) => (isNamed(row) ? name : ''));
  // Grey dots would be lost on grey areas.
  const dotted = { ...style, theme: { ...theme, monochrome: false } };
  const points = languagePoints(dotted, { ...cast, names }, spots, ruler.clear, { enlarged });
  const origin = sites.find(({ row }) => row === colouring.origin);
  const keyMarks = data.key ? key(page, { ...plot, top: plot.top + plot.height + 0.6 * fontSize }) : [];
  return {
    ...points,
    ...frame,
    marks: [
      ...ground,
      ...areaMarks(areas, outlines + boxPath(plot)),
      ...ruler.marks,
      ...points.marks,
      ...(style.screen ? [] : keyMarks),
    ],
    key: keyMarks,
    hit(x, y) {
      const site = nearest(sites, ({ at }) => Math.hypot(at[0] - x, at[1] - y), reach);
      const detail = site && site !== origin && colouring.describe?.(site.row);
      return (
        site && {
          members: [cast.labels[site.row]],
          lines: [cast.names[site.row], ...(detail ? [detail] : [])],
        }
      );
    },
  };
}
