// How groups of languages are told apart: by colour, and by marker where colours come close or there are none.
import { group as groupBy } from 'd3-array';
import { range } from '../arrays.ts';
import type { Point } from '../analysis/split-networks/equal-angle.ts';
import { discPath, fill, outlined, spell, type Mark } from './marks.ts';
import { moreColours } from './more-colours.ts';
import type { Theme } from './themes.ts';

type Shape = (x: number, y: number, radius: number) => string;

/** Corners at these distances from the centre, evenly around it from `turn`. */
const polygon =
  (reaches: number[], turn = 0): Shape =>
  (x, y, radius) =>
    `M${reaches
      .map((reach, k) => {
        const angle = 2 * Math.PI * (turn + k / reaches.length);
        return spell([x + reach * radius * Math.sin(angle), y - reach * radius * Math.cos(angle)]);
      })
      .join('L')}Z`;

/** Corners on a grid of about 2.4 steps to the radius. */
const gridded =
  (...corners: Point[]): Shape =>
  (x, y, radius) =>
    `M${corners.map(([right, down]) => spell([x + 0.42 * right * radius, y + 0.42 * down * radius])).join('L')}Z`;

const SHAPES: Shape[] = [
  discPath,
  polygon([1.3, 1.3, 1.3]),
  polygon([1.25, 1.25, 1.25, 1.25], 1 / 8),
  polygon([1.35, 1, 1.35, 1]),
  polygon([1.3, 1.3, 1.3], 1 / 2),
  polygon(range(10).map((k) => (k % 2 ? 0.6 : 1.4))),
  polygon(
    range(8).map((k) => (k % 2 ? 0.5 : 1.45)),
    1 / 8,
  ),
  polygon([1.3, 1.3, 1.3], 1 / 4),
  gridded(
    [-1, -3],
    [1, -3],
    [1, -1],
    [3, -1],
    [3, 1],
    [1, 1],
    [1, 3],
    [-1, 3],
    [-1, 1],
    [-3, 1],
    [-3, -1],
    [-1, -1],
  ),
  gridded([-3, -1.4], [3, -1.4], [3, 1.4], [-3, 1.4]),
  polygon([1.3, 1.3, 1.3], 3 / 4),
  gridded([-2.3, -2.6], [2.3, -2.6], [0.5, 0], [2.3, 2.6], [-2.3, 2.6], [-0.5, 0]),
  gridded([-1.4, -3], [1.4, -3], [1.4, 3], [-1.4, 3]),
  gridded([-2.6, -2.3], [0, -0.5], [2.6, -2.3], [2.6, 2.3], [0, 0.5], [-2.6, 2.3]),
];

/** The colour of a group's lines. A language in no group has none. */
export function groupColour(theme: Theme, group: number | undefined): string {
  if (group === undefined || theme.monochrome) return theme.ink;
  if (group < theme.palette.length) return theme.palette[group];
  const more = moreColours(theme);
  return more[(group - theme.palette.length) % more.length];
}

/** Whether colour alone is too little to tell these groups apart, so that a tree's tips need their markers. */
export const needMarkers = ({ palette, monochrome }: Theme, groups: (number | undefined)[] = []): boolean =>
  groups.some((group) => group !== undefined && (monochrome || group >= palette.length));

interface Look {
  shape: number;
  inside: string;
  outline: string;
  /** The colour of a dot in its middle. */
  dot?: string;
}

/** Three fills and seven shapes come round together only after 21 groups. Seven more shapes follow, and then all with a dot. */
function greyLook({ ink, paper }: Theme, group: number): Look {
  const round = Math.floor(group / 21);
  const inside = [ink, paper, '#b0b0b0'][group % 3];
  const dot = round % 4 < 2 ? undefined : inside === ink ? paper : ink;
  return { shape: (group % 7) + 7 * (round % 2), inside, outline: ink, dot };
}

/** The palette's own colours are discs. Later ones are closer together, so each has its own marker: solid, hollow or dotted. */
function lookOf(theme: Theme, group: number | undefined): Look {
  if (group === undefined) {
    const inside = theme.monochrome ? theme.palette[0] : theme.ink;
    return { shape: 0, inside, outline: inside };
  }
  if (theme.monochrome) return greyLook(theme, group);
  const outline = groupColour(theme, group);
  const turn = Math.max(0, group - theme.palette.length + 1);
  const kind = Math.floor(turn / SHAPES.length) % 3;
  return {
    shape: turn % SHAPES.length,
    inside: kind === 1 ? theme.paper : outline,
    outline,
    dot: kind === 2 ? theme.paper : undefined,
  };
}

/** How far a group's marker reaches, in radii. A shape with corners reaches farther than a disc of its weight. */
export const markerReach = (theme: Theme, group: number | undefined): number =>
  lookOf(theme, group).shape ? 1.2 : 1;

export interface Marker {
  at: Point;
  radius: number;
  group: number | undefined;
}

export function markers(theme: Theme, all: Marker[]): Mark[] {
  return [...groupBy(all, ({ group }) => group)].flatMap(([group, alike]) => {
    const { shape, inside, outline, dot } = lookOf(theme, group);
    const path = (draw: Shape, scale: number): string =>
      alike.map(({ at, radius }) => draw(...at, scale * (radius - 0.25))).join('');
    const isHollow = !theme.monochrome && inside !== outline;
    return [
      outlined(path(SHAPES[shape], isHollow ? 0.9 : 1), inside, outline, isHollow ? 0.9 : 0.5),
      ...(dot ? [fill(path(discPath, 0.36), dot)] : []),
    ];
  });
}
