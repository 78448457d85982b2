import type { Point } from '../analysis/split-networks/equal-angle.ts';
import type { DistanceDecay, Trend } from '../analysis/matrices/distance-decay.ts';
import { briefTrend } from '../reporting/evidence.ts';
import { formatCount, formatValue } from '../wording.ts';
import { roundAxis } from './axes.ts';
import type { Figure } from './figure.ts';
import { nearest, type Cast } from './language-points.ts';
import { bareEntries, legend } from './legend.ts';
import { groupColour, markers } from './markers.ts';
import { discPath, fill, outlined, shifted, spell, stroke } from './marks.ts';
import type { FigureStyle } from './style.ts';
import { xyFrame } from './xy-frame.ts';

/** As many families as there are colours that stay apart. */
export const MOST_FAMILIES_DRAWN = 6;

/** Each pair's distance against its kilometres, with a line for each of the largest families and one for the pairs between families. */
export function geographyPlot(
  { points, trends }: DistanceDecay,
  { labels, names }: Cast,
  title: string,
  style: FigureStyle,
): Figure {
  const { theme, lineWidth } = style;
  const families = trends.filter(({ families }) => families.length > 0).slice(0, MOST_FAMILIES_DRAWN);
  const between = trends.find(({ families }) => families.length === 0);
  const [across, up] = ['Kilometres', title].map((name, axis) =>
    roundAxis(name, Math.max(...points.map(({ point }) => point[axis])), 5),
  );
  const isBetween = (trend: number): boolean => between !== undefined && trends[trend] === between;
  const isColoured = (trend: number): boolean => trend >= 0 && trend < families.length;
  // A pair within a small family must not pass for one between families.
  const isRinged = (trend: number): boolean =>
    between !== undefined && !isBetween(trend) && !isColoured(trend);
  const key = legend(
    [
      ...families.map((trend, group) => ({ group, name: briefTrend(trend) })),
      ...(between ? [{ name: briefTrend(between) }] : []),
      ...bareEntries(points.some(({ trend }) => isBetween(trend)) && 'Grey dots are pairs between families.'),
      ...bareEntries(
        points.some(({ trend }) => isRinged(trend)) &&
          'Rings are pairs within a smaller family, or with a language of no known family.',
      ),
    ],
    style,
  );
  const { axes, x, y, width, height, plot } = xyFrame(
    { ...style, height: style.height && style.height - key.height },
    across,
    up,
    0.6,
  );
  const at = ([kilometres, distance]: Point): Point => [x(kilometres), y(distance)];
  const isDense = points.length > 500;
  const radius = isDense ? 0.8 : 1.4;
  const discs = (has: (trend: number) => boolean): string =>
    points.flatMap(({ point, trend }) => (has(trend) ? discPath(...at(point), radius) : [])).join('');
  const dots = [
    fill(
      discs((trend) => !isColoured(trend) && !isRinged(trend)),
      '#a9aeb5',
    ),
    outlined(discs(isRinged), theme.paper, theme.ink, 0.5 * lineWidth),
    ...markers(
      theme,
      points
        .filter(({ trend }) => isColoured(trend))
        .map(({ point, trend }) => ({ at: at(point), radius: radius + 0.5, group: trend })),
    ),
  ];
  /** A fitted line may run on below the least distance that there can be. */
  function path({ line: [from, to] }: Trend): string {
    const within = ([km, distance]: Point): Point => {
      const kept = Math.min(up.max, Math.max(0, distance));
      return kept === distance
        ? [km, kept]
        : [km + ((kept - distance) * (to[0] - from[0])) / (to[1] - from[1]), kept];
    };
    return `M${spell(at(within(from)))}L${spell(at(within(to)))}`;
  }
  // A line needs a clear margin to show in a cloud. Among few dots, that would hide some.
  const lines = [
    ...(between ? [stroke(path(between), theme.ink, 1.3 * lineWidth, true)] : []),
    ...families.flatMap((trend, group) => [
      ...(isDense ? [stroke(path(trend), theme.paper, 4 * lineWidth)] : []),
      stroke(path(trend), groupColour(theme, group), 1.6 * lineWidth),
    ]),
  ];
  return {
    width,
    height: height + key.height,
    plot,
    marks: [
      ...axes,
      ...(isDense ? [...dots, ...lines] : [...lines, ...dots]),
      ...shifted(key.marks, 0, height),
    ],
    hit(atX, atY) {
      const pair = nearest(points, ({ point }) => Math.hypot(x(point[0]) - atX, y(point[1]) - atY), 4);
      return (
        pair && {
          members: pair.rows.map((row) => labels[row]),
          lines: [
            pair.rows.map((row) => names[row]).join(' and '),
            `${formatCount(Math.round(pair.point[0]))} km, distance ${formatValue(pair.point[1])}`,
          ],
        }
      );
    },
  };
}
