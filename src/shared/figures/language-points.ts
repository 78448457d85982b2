import type { Point } from '../analysis/split-networks/equal-angle.ts';
import type { Box } from './box.ts';
import type { Figure } from './figure.ts';
import { placeLabels } from './labels.ts';
import { markers } from './markers.ts';
import { discPath, stroke } from './marks.ts';
import type { Line } from './obstacles.ts';
import type { FigureStyle } from './style.ts';

/** How a run's languages look in any figure, by row. */
export interface Cast {
  labels: string[];
  /** Empty for no label. */
  names: string[];
  /** The cluster or coloured clade of each. */
  groups?: (number | undefined)[];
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

/** Languages as marked, labelled points that can be picked. The labels keep off `lines`. */
export function languagePoints(
  style: FigureStyle,
  cast: Cast,
  spots: Spot[],
  bounds: Box,
  lines?: Line[],
): Pick<Figure, 'marks' | 'hit' | 'hidden' | 'stops'> {
  const { labels, names, groups, inks, selected } = cast;
  const isSelected = ({ row }: Spot): boolean => selected?.has(labels[row]) ?? false;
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
    lines,
  );
  return {
    marks: [
      ...markers(
        style.theme,
        spots.map((spot) => ({ ...spot, group: groups?.[spot.row] })),
      ),
      ...(rings.length ? [stroke(rings.join(''), style.theme.ink, 0.8)] : []),
      ...placed.marks,
    ],
    hidden: placed.hidden,
    stops: () => spots.map(({ at }) => at).sort((a, b) => a[1] - b[1]),
    hit(x, y) {
      const spot = nearest(spots, ({ at, radius }) => Math.hypot(at[0] - x, at[1] - y) - radius, 4);
      return spot && { members: [labels[spot.row]], lines: [names[spot.row]] };
    },
  };
}
