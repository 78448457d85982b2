import type { Point } from '../networks/equal-angle.ts';
import { plural } from '../wording.ts';
import type { Box, Figure } from './figure.ts';
import { placeLabels } from './labels.ts';
import { discPath, fill, PathsByKey, stroke, type Mark } from './marks.ts';
import type { FigureStyle } from './style.ts';

/** How a run's languages look in any figure, by row. */
export interface Cast {
  labels: string[];
  names: string[];
  /** Of each one's cluster. */
  colours: string[];
  /** The colours that the user gave their names. */
  inks?: (string | null)[];
  selected?: ReadonlySet<string>;
}

export interface Spot {
  row: number;
  at: Point;
  radius: number;
  toward?: number;
}

export const nearest = <T>(items: T[], gapTo: (item: T) => number, within: number): T | undefined =>
  items.reduce<T | undefined>(
    (best, item) => (gapTo(item) < (best ? gapTo(best) : within) ? item : best),
    undefined,
  );

/** Languages as coloured, labelled points that can be picked. */
export function languagePoints(
  style: FigureStyle,
  cast: Cast,
  spots: Spot[],
  bounds: Box,
): Pick<Figure, 'marks' | 'hit' | 'remark'> {
  const { labels, names, colours, inks, selected } = cast;
  const isSelected = ({ row }: Spot): boolean => selected?.has(labels[row]) ?? false;
  const discs = new PathsByKey<string>();
  for (const { row, at, radius } of spots) discs.add(colours[row], discPath(...at, radius));
  const rings = spots.filter(isSelected).map(({ at, radius }) => discPath(...at, radius + 1));
  const placed = placeLabels(
    style,
    spots.map((spot) => ({
      ...spot,
      name: names[spot.row],
      ink: inks?.[spot.row],
      selected: isSelected(spot),
    })),
    bounds,
  );
  const marks: Mark[] = [...discs].map(([colour, path]) => fill(path, colour));
  return {
    marks: [
      ...marks,
      ...(rings.length ? [stroke(rings.join(''), style.theme.ink, 0.8)] : []),
      ...placed.marks,
    ],
    remark: placed.hidden ? `There is no room for ${plural(placed.hidden, 'name')}.` : undefined,
    hit(x, y) {
      const spot = nearest(spots, ({ at, radius }) => Math.hypot(at[0] - x, at[1] - y) - radius, 4);
      return spot && { members: [labels[spot.row]], lines: [names[spot.row]] };
    },
  };
}

/** A function that puts the points in the middle of `box`, as large as fits at one scale. */
export function fitPoints(points: Point[], box: Box): { place(point: Point): Point; scale: number } {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    points.reduce(
      ([least, most], point) => [Math.min(least, point[axis]), Math.max(most, point[axis])],
      [Infinity, -Infinity],
    ),
  );
  const fitting = Math.min(box.width / (right - left), box.height / (bottom - top));
  const scale = Number.isFinite(fitting) ? fitting : 1;
  return {
    scale,
    place: ([x, y]) => [
      box.left + box.width / 2 + scale * (x - (left + right) / 2),
      box.top + box.height / 2 + scale * (y - (top + bottom) / 2),
    ],
  };
}
