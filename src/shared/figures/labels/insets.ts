// Which regions of a crowded view to enlarge, and where to put them.
import { bisectLeft, greatest, least } from 'd3-array';
import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import { range, sum } from '../../arrays.ts';
import type { Box } from '../box.ts';
import { MARGIN } from '../figure.ts';
import { boxAround, contains, Obstacles, padded } from '../obstacles.ts';
import { isInside, middleOf } from '../screen/zoom.ts';
import { pageHeight, textWidth, type FigureStyle } from '../style.ts';
import { powerOf, type Lens } from './lens.ts';
import { boxPatch, gapBetween, grown, patchAt, touch } from './patches.ts';
import type { Labelled, View } from './point-labels.ts';

export interface Inset extends Lens {
  /** It lies under the view, and `to` is measured from there. Otherwise it lies on an empty part of the view. */
  below: boolean;
  /** Around the points that it is for. */
  held: Box;
}

const MOST_INSETS = 4;
const LEAST_POINTS = 6;
const [LEAST_POWER, MOST_POWER] = [1.8, 40];
/** An inset has this many times the area of its names, or failing that one of these shares of its sides. */
const [AIR, SHRINKINGS] = [12, [1, 0.85, 0.72, 0.6, 0.5]];
/** A point is crowded with this many others within this many ems. */
const [NEIGHBOURS, NEAR] = [4, 2];
/** How badly a point needs room, by how many others are that near. */
const CROWDING = [0, 0.04, 0.16, 0.36, 0.64, 1, 1.1, 1.2, 1.3, 1.4, 1.5];
/** An inset must relieve this many points, and each further inset one more. A whole row under the view takes room from the page, and must relieve this many more. */
const LEAST_RELIEF = 3;
const COST_BELOW = { spare: 4, scarce: 26 };

/** Crowded points and their neighbours, in connected clumps (DBSCAN: Ester et al. 1996). */
function clumpsOf(points: Labelled[], reach: number): Labelled[][] {
  const around = new Map(
    points.map((point) => [point, points.filter(({ at }) => gapBetween(at, point.at) < reach)]),
  );
  const isCrowded = (point: Labelled): boolean => around.get(point)!.length > NEIGHBOURS;
  const free = new Set(points);
  return points.filter(isCrowded).flatMap((seed) => {
    if (!free.delete(seed)) return [];
    const clump = [seed];
    for (const point of clump)
      if (isCrowded(point)) clump.push(...around.get(point)!.filter((one) => free.delete(one)));
    return [clump];
  });
}

const within = (points: Labelled[], box: Box, margin = 0): Labelled[] => {
  const wider = padded(box, margin);
  return points.filter(({ at }) => isInside(wider, at));
};

/** The region that shows `held` in an inset of this size, with room for names around it and no point on its edge. */
function regionFor(held: Box, [width, height]: Point, { points, bounds }: View, em: number): Box {
  const power = Math.min(
    MOST_POWER,
    Math.max(0.55 * width, width - 10 * em) / held.width,
    Math.max(0.55 * height, height - 5 * em) / held.height,
  );
  const [across, down] = [width / power, height / power];
  const start = (middle: number, length: number, edge: number, room: number): number =>
    Math.max(edge, Math.min(edge + room - length, middle - length / 2));
  const nudges = [0, -0.6, 0.6, -1.3, 1.3, -2, 2].map((ems) => (ems * em) / power);
  const regions = nudges.flatMap((right) =>
    nudges.map((lower) => ({
      left: start(held.left + held.width / 2 + right, across, bounds.left, bounds.width),
      top: start(held.top + held.height / 2 + lower, down, bounds.top, bounds.height),
      width: across,
      height: down,
    })),
  );
  const near = within(points, regions[0], 3 * em);
  const count = (region: Box, margin: number): number => within(near, region, margin).length;
  return least(
    regions,
    (region) => count(region, 3) + 3 * count(region, 0) - 4 * count(region, (-0.7 * em) / power),
  )!;
}

const isInCorner = (box: Box, outer: Box): boolean =>
  Math.abs(middleOf(box)[0] - middleOf(outer)[0]) > (outer.width - box.width) / 2 - 0.01 &&
  Math.abs(middleOf(box)[1] - middleOf(outer)[1]) > (outer.height - box.height) / 2 - 0.01;

/** Places of this size along the edges of `bounds`, its corners among them. */
function alongEdges(bounds: Box, [width, height]: Point, step: number): Box[] {
  const stops = (from: number, spare: number): number[] => {
    const count = Math.ceil(spare / step) || 1;
    return range(count + 1).map((k) => from + (spare * k) / count);
  };
  if (width > bounds.width || height > bounds.height) return [];
  const [lefts, tops] = [stops(bounds.left, bounds.width - width), stops(bounds.top, bounds.height - height)];
  return [
    ...[lefts[0], lefts.at(-1)!].flatMap((left) => tops.map((top) => ({ left, top, width, height }))),
    ...[tops[0], tops.at(-1)!].flatMap((top) => lefts.map((left) => ({ left, top, width, height }))),
  ];
}

/** The insets that do most for the crowded points, one after another. */
export function chooseInsets(style: FigureStyle, view: View): Inset[] {
  const { fontSize: em, width: pageWidth } = style;
  const points = view.points.filter(({ name }) => name);
  const inner = padded(view.bounds, -em / 2);
  const drawn = new Obstacles();
  for (const { at } of view.points) drawn.add(patchAt(at, 8 * em, 3.5 * em));
  for (const line of view.lines) drawn.addLine(line, em);
  const gaps = new Map(
    points.map((point) => [point, Float64Array.from(points, ({ at }) => gapBetween(at, point.at)).sort()]),
  );
  const crowding = (point: Labelled, power: number): number =>
    CROWDING[bisectLeft(gaps.get(point)!, (NEAR * em) / power) - 1] ?? CROWDING.at(-1)!;
  const chosen: Inset[] = [];
  const taken: Box[] = [];
  const areApart = (a: Box, b: Box): boolean => !touch(grown(boxPatch(a), em / 2), boxPatch(b));
  const isFree = (box: Box): boolean => taken.every((other) => areApart(box, other));

  /** The row under the view holds one inset, or two side by side. */
  const room = pageWidth - 2 * MARGIN;
  function roomsBelow(area: number): Box[] {
    // A network that gave up its height to them would be too small to read.
    if (style.compact || view.lines.length) return [];
    const row = chosen.filter(({ below }) => below).map(({ to }) => to);
    const height = (share: number): number => Math.min(share * room, 1.15 * view.bounds.height);
    const half = { left: MARGIN, top: 0, width: (room - em) / 2, height: height(0.4) };
    if (row.length === 0)
      return [
        half,
        { ...half, width: room, height: height(Math.max(0.4, Math.min(0.62, (1.1 * area) / room ** 2))) },
      ];
    return row.length === 1 && row[0].width < room ? [{ ...half, left: MARGIN + half.width + em }] : [];
  }

  /** The largest inset of a clump that finds room in the view, and those under it. */
  function insetsOf(clump: Labelled[]): Inset[] {
    const held = boxAround(clump.map(({ at }) => at));
    const area = AIR * em * sum(clump.map(({ name }) => textWidth(style, name)));
    const aspect = Math.max(0.9, Math.min(1.9, (1.3 * (held.width + 1)) / (held.height + 1)));
    const width = Math.max(18 * em, Math.sqrt(area * aspect));
    const isUseful = (lens: Lens): boolean =>
      powerOf(lens) >= LEAST_POWER && isFree(lens.from) && contains(padded(view.bounds, 0.01), lens.from);
    const found: Inset[] = [];
    for (const shrinking of SHRINKINGS) {
      const size: Point = [shrinking * width, (shrinking * width) / aspect];
      const places = alongEdges(inner, size, 1.5 * em).filter(
        (to) => isFree(to) && !drawn.meets(boxPatch(to)),
      );
      if (places.length === 0) continue;
      const from = regionFor(held, size, view, em);
      const to = least(
        places.filter((place) => areApart(place, from)),
        (place) =>
          gapBetween(middleOf(place), middleOf(from)) - (isInCorner(place, inner) ? inner.width / 3 : 0),
      );
      if (to && isUseful({ from, to }) && found.push({ from, to, held, below: false })) break;
    }
    for (const to of roomsBelow(area))
      found.push({ from: regionFor(held, [to.width, to.height], view, em), to, held, below: true });
    return found.filter(isUseful);
  }

  // A clump that is too large to enlarge may have a dense core that is not.
  const clumps = [1, 0.7, 0.5, 0.25]
    .flatMap((share) => clumpsOf(points, share * NEAR * em))
    .filter((clump) => clump.length >= LEAST_POINTS);
  // Of over a hundred names, about half end up in the key, five to a line.
  const keyHeight = points.length > 100 ? (points.length / 10) * em : 0;
  const costBelow = ({ height }: Box): number =>
    !style.height && view.bounds.height + height + keyHeight < pageHeight(style)
      ? COST_BELOW.spare
      : COST_BELOW.scarce;
  function reliefOf(inset: Inset): number {
    const inside = within(points, inset.from);
    // A frame through a clump walls in the points just outside it.
    const cut = within(points, inset.from, em).filter((point) => !inside.includes(point));
    const relief =
      sum(inside.map((point) => crowding(point, 1) - crowding(point, powerOf(inset)))) -
      sum(cut.map((point) => crowding(point, 1) / 2));
    return inset.below && inset.to.left === MARGIN
      ? relief - (costBelow(inset.to) * inset.to.width) / room
      : relief;
  }
  while (chosen.length < MOST_INSETS) {
    const open = clumps.filter((clump) => isFree(boxAround(clump.map(({ at }) => at))));
    const best = greatest(open.flatMap(insetsOf), reliefOf);
    if (!best || reliefOf(best) < LEAST_RELIEF + chosen.length) break;
    chosen.push(best);
    taken.push(best.from, ...(best.below ? [] : [best.to]));
  }
  const row = chosen.filter(({ below }) => below);
  if (row.length === 1) {
    // Alone in its row, it takes all of it if its frame can grow, or else the middle.
    const [lone] = row;
    const from = regionFor(lone.held, [room, lone.to.height], view, em);
    const fits =
      contains(padded(view.bounds, 0.01), from) &&
      taken.every((box) => box === lone.from || areApart(box, from));
    if (fits && room / from.width >= LEAST_POWER)
      Object.assign(lone, { from, to: { ...lone.to, width: room } });
    else lone.to.left += (room - lone.to.width) / 2;
  } else if (row.length && row[0].from.left > row[1].from.left)
    [row[0].to, row[1].to] = [row[1].to, row[0].to];
  return chosen.sort((a, b) => a.from.left - b.from.left);
}
