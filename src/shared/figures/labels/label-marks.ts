import { markerReach, markers, type Marker } from '../markers.ts';
import { boxPath, discPath, fill, linesPath, outlined, stroke, textBlock, type Mark } from '../marks.ts';
import type { FigureStyle } from '../style.ts';
import { boundsOf, grown, type Line } from './patches.ts';
import type { Labelled, Labelling } from './point-labels.ts';

/** The points with the radius that their markers reach to, which is the one that `pointMarks` takes. */
export const withReach = <M extends Marker>({ theme }: FigureStyle, points: M[]): M[] =>
  points.map((point) => ({ ...point, radius: point.radius * markerReach(theme, point.group) }));

export const pointMarks = ({ theme }: FigureStyle, points: (Marker & { hollow?: boolean })[]): Mark[] => [
  ...markers(
    theme,
    points.flatMap((point) =>
      point.hollow ? [] : { ...point, radius: point.radius / markerReach(theme, point.group) },
    ),
  ),
  ...points.flatMap(({ at, radius, hollow }) =>
    hollow ? outlined(discPath(...at, 0.84 * radius), theme.paper, theme.ink, radius / 3) : [],
  ),
];

export const LEADER_WIDTH = 0.35;

export const leaderMarks = (leaders: Line[], { theme }: FigureStyle, dashed = false): Mark[] =>
  leaders.length ? [stroke(linesPath(leaders), theme.muted, LEADER_WIDTH, dashed)] : [];

/** A view's numbers run from left to right, in columns of this many ems, so that one can be found. */
const COLUMN = 5;

/** The labels with their leader lines and rings. Each point that gets a number is added to `key`. */
export function labelMarks(
  style: FigureStyle,
  { placed }: Labelling,
  key: Labelled[],
  dashed: boolean,
): Mark[] {
  const { theme, fontSize } = style;
  const columnOf = ({ at }: Labelled): number => Math.floor(at[0] / fontSize / COLUMN);
  const shown = placed
    .filter(({ point }) => !style.labelEdits?.get(point.id)?.hidden)
    .sort((a, b) => columnOf(a.point) - columnOf(b.point) || a.point.at[1] - b.point.at[1]);
  const highlights = shown.flatMap(({ point, place }) =>
    point.selected ? boxPath(boundsOf(grown(place.ink, 1))) : [],
  );
  const rings = shown.flatMap(({ point }) => (point.members ? discPath(...point.at, point.radius) : []));
  function numberOf(point: Labelled): string {
    const first = key.length + 1;
    const last = key.push(...(point.members ?? [point]).filter(({ name }) => name));
    return last > first ? `${first}–${last}` : `${first}`;
  }
  return [
    ...(highlights.length ? [fill(highlights.join(''), theme.highlight)] : []),
    ...(rings.length ? [stroke(rings.join(''), theme.muted, LEADER_WIDTH)] : []),
    ...leaderMarks(
      shown.flatMap(({ place: { leader } }) => (leader ? [leader] : [])),
      style,
      dashed,
    ),
    ...shown.flatMap(({ point, place: { block, ink, leader } }) => {
      const lines = block.lines.length ? block.lines : [numberOf(point)];
      // A number may be shorter than its room, and a line than its block, so each keeps to its point's side.
      const lean = Math.round(Math.max(-1, Math.min(1, ((leader?.[1] ?? point.at)[0] - ink.x) / ink.along)));
      return textBlock(
        style,
        ink.x + lean * ink.along,
        ink.y,
        { ...block, lines },
        {
          colour: point.ink,
          align: (['left', 'center', 'right'] as const)[lean + 1],
          label: {
            id: point.id,
            name: point.members ? lines[0] : point.name,
            offset: [(ink.x - point.at[0]) / fontSize, (ink.y - point.at[1]) / fontSize],
          },
        },
      );
    }),
  ];
}
