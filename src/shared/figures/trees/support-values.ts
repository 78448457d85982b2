import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import { range } from '../../arrays.ts';
import { Arrangement, lazily, type Option } from '../labels/arrangement.ts';
import { leaderMarks } from '../labels/label-marks.ts';
import { boundsOf, cornersOf, grown, nearestIn, patchAt, type Line, type Patch } from '../labels/patches.ts';
import { leaderPatch, leaderTo, REACHES } from '../labels/surroundings.ts';
import { fill, spell, text, type Mark } from '../marks.ts';
import { boxAround, contains, Obstacles } from '../obstacles.ts';
import { smaller, textWidth, type FigureStyle } from '../style.ts';

export interface SupportValue {
  id: string;
  value: string;
  /** Its fork, and the way that the branches run from there, clockwise in radians. */
  at: Point;
  outward: number;
  /** Of the branch that leads to the fork. */
  length: number;
}

/** Which way from its fork a value may lie, outward and down, best first: above its branch, below it, then inside the fork. */
const SIDES = [
  [-1, -1],
  [-1, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [1, 1],
];
const DIRECTIONS = range(24).map((k) => Math.PI + ((k % 2 ? k + 1 : -k) * Math.PI) / 24);

interface Place extends Option {
  ink: Patch;
  leader?: Line;
  /** It lies over a line. */
  covers?: boolean;
}

/**
 * Each value along its branch, by its fork and clear of `solids` and `lines`. Failing that it gets a short leader line,
 * and only where there is no clear place within reach does it lie over a line, on a patch of paper.
 */
export function supportValues(
  values: SupportValue[],
  large: FigureStyle,
  solids: Obstacles,
  lines: Line[],
): Mark[] {
  if (values.length === 0) return [];
  const style = smaller(large);
  const { fontSize: em, lineWidth, theme } = style;
  const drawn = new Obstacles();
  for (const line of lines) drawn.addLine(line, lineWidth);
  const { left, top, width, height } = boxAround(lines.flat());
  const page = {
    left: 0,
    top: Math.max(0, top - 1.5 * em),
    width: left + width + 5 * em,
    height: height + 2.6 * em,
  };

  function* places({ value, at, outward, length }: SupportValue, anywhere = false): Generator<Place> {
    const way = Math.cos(outward) < 0 ? -1 : 1;
    const shape = patchAt(at, textWidth(style, value), 0.8 * em, way < 0 ? outward - Math.PI : outward);
    const { cos, sin, along, across } = shape;
    const from = (out: number, down: number): Point => [
      at[0] + way * out * cos - down * sin,
      at[1] + way * out * sin + down * cos,
    ];
    const inkAt = ([x, y]: Point): Patch => ({ ...shape, x, y });
    const isFree = (ink: Patch): boolean => contains(page, boundsOf(ink)) && !solids.meets(ink);
    const isClear = (ink: Patch): boolean => isFree(ink) && !drawn.meets(grown(ink, 0.6, 0.2));
    const room = (ink: Patch): Patch => grown(ink, 0.15 * em, 0.05);
    const [beyond, beside] = [along + lineWidth / 2 + 1.1, across + lineWidth / 2 + 0.5];

    const near = SIDES.map(([out, down]) => inkAt(from(out * beyond, down * beside)));
    if (anywhere) {
      for (const ink of near.toSorted((a, b) => Number(isFree(b)) - Number(isFree(a))))
        yield { cost: 0, ink, covers: true, patches: [room(ink)] };
      return;
    }
    // A little way back along its own branch, or into its own fork, it still can't be mistaken.
    const slid = [1, 0.3 * em, 0.8 * em, 1.4 * em].flatMap((by) => [
      ...(by < length ? [-1, 1].map((down) => inkAt(from(-beyond - by, down * beside))) : []),
      ...(by < em ? [0, -0.2, 0.2].map((down) => inkAt(from(beyond + by, down * em))) : []),
    ]);
    for (const [rank, ink] of [...near, ...slid].entries())
      if (isClear(ink)) yield { cost: rank / 20, ink, patches: [room(ink)] };

    const crossing: Place[] = [];
    for (const reach of style.screen ? [] : [0.7, ...REACHES]) {
      for (const direction of DIRECTIONS) {
        const [out, down] = [Math.cos(direction), Math.sin(direction)];
        const lean = (part: number): number => Math.max(-1, Math.min(1, 2 * part));
        const ink = inkAt(
          from(reach * em * out + along * lean(out), reach * em * down + across * lean(down)),
        );
        if (!isClear(ink)) continue;
        const end = nearestIn(grown(ink, 0.5, 0.2), ...at);
        const leader: Line = [at, end];
        // It starts on its fork, which is not in its way.
        const share = (0.45 * em) / Math.hypot(end[0] - at[0], end[1] - at[1]);
        const free = leaderPatch([[at[0] + share * (end[0] - at[0]), at[1] + share * (end[1] - at[1])], end]);
        if (solids.meets(free)) continue;
        const place = { cost: 2 + reach, ink, leader, patches: [room(ink), leaderPatch(leader)] };
        if (drawn.meets(free)) crossing.push({ ...place, cost: place.cost + 2 });
        else yield place;
      }
      while (crossing.length && crossing[0].cost <= 2 + reach) yield crossing.shift()!;
    }
    yield* crossing;
  }

  const arrangement = new Arrangement(values.map((value) => lazily(places(value))));
  if (!style.screen) arrangement.repair().improve();
  const chosen = values.map(
    (value, k) => arrangement.chosen[k] ?? arrangement.force(k, [...places(value, true)]),
  );
  const shown = values.flatMap((value, k) => {
    const edit = style.labelEdits?.get(value.id);
    if (!edit?.offset) return edit?.hidden ? [] : { ...value, ...chosen[k] };
    const [x, y] = value.at.map((from, axis) => from + edit.offset![axis] * large.fontSize);
    const ink = { ...chosen[k].ink, x, y };
    return edit.hidden
      ? []
      : { ...value, ink, covers: drawn.meets(ink), leader: leaderTo(ink, { at: value.at, radius: 0 }, em) };
  });
  const patches = shown.flatMap(({ ink, covers }) =>
    covers
      ? `M${cornersOf(grown(ink, 0.5, 0))
          .map(spell)
          .join('L')}Z`
      : [],
  );
  return [
    ...leaderMarks(
      shown.flatMap(({ leader }) => (leader ? [leader] : [])),
      style,
    ),
    ...(patches.length ? [fill(patches.join(''), theme.paper)] : []),
    ...shown.map(({ id, value, at, ink }) =>
      text(style, ink.x, ink.y, value, {
        align: 'center',
        colour: theme.muted,
        rotation: -Math.atan2(ink.sin, ink.cos) || 0,
        label: {
          id,
          name: value,
          offset: [(ink.x - at[0]) / large.fontSize, (ink.y - at[1]) / large.fontSize],
        },
      }),
    ),
  ];
}
