import type { Point } from '../analysis/split-networks/equal-angle.ts';
import type { Box } from './box.ts';
import type { Figure } from './figure.ts';
import { crowdedView, type Scenery } from './labels/crowded-view.ts';
import { labelMarks, pointMarks, withReach } from './labels/label-marks.ts';
import { isHopeless, quickNames } from './labels/point-labels.ts';
import { discPath, stroke } from './marks.ts';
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
  hollow?: boolean;
}

export const nearest = <T>(items: T[], gapTo: (item: T) => number, within: number): T | undefined =>
  items.reduce<T | undefined>(
    (best, item) => (gapTo(item) < (best ? gapTo(best) : within) ? item : best),
    undefined,
  );

/** The id of a language's name, by which the user's edits of it are kept. */
export const nameId = (label: string): string => `name ${label}`;

/** Languages as marked, labelled points that can be picked. */
export function languagePoints(
  style: FigureStyle,
  cast: Cast,
  spots: Spot[],
  bounds: Box,
  scenery: Scenery = {},
): Pick<Figure, 'marks' | 'hit' | 'hidden' | 'stops' | 'appendix' | 'remarks' | 'ringed'> {
  const { labels, names, groups, inks, selected } = cast;
  const points = withReach(
    style,
    spots.map((spot) => {
      const id = nameId(labels[spot.row]);
      return {
        ...spot,
        id,
        name: style.labelEdits?.get(id)?.hidden ? '' : names[spot.row],
        ink: inks?.[spot.row],
        group: groups?.[spot.row],
        selected: selected?.has(labels[spot.row]),
      };
    }),
  );
  function quickView(): Pick<Figure, 'marks' | 'hidden'> {
    const rings = points.flatMap(({ at, radius, selected }) => (selected ? discPath(...at, radius + 1) : []));
    const { lines = [] } = scenery;
    const labelling = quickNames(style, { points, bounds, lines });
    return {
      marks: [
        ...pointMarks(style, points),
        ...(rings.length ? [stroke(rings.join(''), style.theme.ink, 0.8)] : []),
        ...labelMarks(style, labelling, [], lines.length > 0),
      ],
      hidden: labelling.left.map(({ name }) => name),
    };
  }
  return {
    ...(style.screen || isHopeless(style, points, bounds)
      ? quickView()
      : crowdedView(style, points, bounds, scenery)),
    stops: () => spots.map(({ at }) => at).sort((a, b) => a[1] - b[1]),
    hit(x, y) {
      const spot = nearest(spots, ({ at, radius }) => Math.hypot(at[0] - x, at[1] - y) - radius, 4);
      return spot && { members: [labels[spot.row]], lines: [names[spot.row]] };
    },
  };
}
