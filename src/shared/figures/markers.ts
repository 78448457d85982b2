// How groups of languages are told apart: by colour, and by shape where colours run out or there are none.
import { range } from '../arrays.ts';
import type { Point } from '../analysis/split-networks/equal-angle.ts';
import { discPath, outlined, PathsByKey, spell, type Mark } from './marks.ts';
import type { Theme } from './themes.ts';

/** Corners at these distances from the centre, evenly around it from `turn`. */
const polygon =
  (reaches: number[], turn = 0) =>
  (x: number, y: number, radius: number): string =>
    `M${reaches
      .map((reach, k) => {
        const angle = 2 * Math.PI * (turn + k / reaches.length);
        return spell([x + reach * radius * Math.sin(angle), y - reach * radius * Math.cos(angle)]);
      })
      .join('L')}Z`;

const SHAPES = [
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
];

/** The colour of a group's lines. A language in no group has none. */
export const groupColour = ({ palette, ink, monochrome }: Theme, group: number | undefined): string =>
  group === undefined || monochrome ? ink : palette[group % palette.length];

function lookOf(theme: Theme, group: number | undefined): { shape: number; inside: string; outline: string } {
  if (group === undefined) {
    const inside = theme.monochrome ? theme.palette[0] : theme.ink;
    return { shape: 0, inside, outline: inside };
  }
  const outline = groupColour(theme, group);
  if (!theme.monochrome) return { shape: Math.floor(group / theme.palette.length), inside: outline, outline };
  // Three fills and seven shapes come round together only after 21 groups.
  return { shape: group, inside: [theme.ink, theme.paper, '#b0b0b0'][group % 3], outline };
}

export interface Marker {
  at: Point;
  radius: number;
  group: number | undefined;
}

export function markers(theme: Theme, all: Marker[]): Mark[] {
  const paths = new PathsByKey<number | undefined>();
  for (const { at, radius, group } of all)
    paths.add(group, SHAPES[lookOf(theme, group).shape % SHAPES.length](...at, radius - 0.25));
  return [...paths].map(([group, path]) => {
    const { inside, outline } = lookOf(theme, group);
    return outlined(path, inside, outline, 0.5);
  });
}
