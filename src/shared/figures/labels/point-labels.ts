// The labels of the points in one view: names where there is room, and numbers where there is not.
import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import { sum } from '../../arrays.ts';
import type { Box } from '../box.ts';
import { Obstacles } from '../obstacles.ts';
import { blockOf, textWidth, type Block, type FigureStyle } from '../style.ts';
import { Arrangement, lazily, type Options } from './arrangement.ts';
import { discPatch, type Line, type Patch } from './patches.ts';
import { ringed } from './rings.ts';
import { REACHES, Surroundings, type Anchor, type Place } from './surroundings.ts';

export interface Labelled extends Anchor {
  id: string;
  /** Empty for no label. */
  name: string;
  selected?: boolean;
  ink?: string | null;
  /** It is a ring around these, which are too close for a number each. */
  members?: Labelled[];
}

export interface View {
  points: Labelled[];
  bounds: Box;
  /** Only a leader may cross these, and nothing may cross `solids`. */
  lines: Line[];
  solids?: Patch[];
}

export interface Labelling {
  /** A number's block has no lines yet. */
  placed: { point: Labelled; place: Place }[];
  left: Labelled[];
}

const FARTHEST = REACHES.at(-1)!;
/** No page would hold a key of more points. */
export const MOST_KEYED = 400;
/** Names that would cover more of a view than this never all find a place. */
const MOST_COVER = 0.2;
/** With more points than this, a label is tried only to the left and right of its own. In print it may then cover markers. */
const CROWD = 250;
/** So many selected languages are named even where that covers markers. */
const MOST_OVER_MARKERS = 12;
/** Among many numbers, a name is worth only a leader line of this many ems. */
const NAME_REACH = 1.6;
/** How large a ring may be at each try, in ems. */
const RING_RADII = [2, 3, 3, 4, 4, 5, 6, 7];

const nameBlock = (style: FigureStyle, { bounds }: View, { name }: Labelled): Block =>
  blockOf(style, name, Math.max(bounds.width / 4, 11 * style.fontSize));

/** As it is, and broken in two where that makes it much narrower. */
function nameBlocks(style: FigureStyle, view: View, point: Labelled): Block[] {
  const whole = nameBlock(style, view, point);
  const broken = blockOf(style, point.name, 0.7 * whole.width);
  return broken.lines.length === 2 && broken.width < 0.72 * whole.width && whole.width > 5 * style.fontSize
    ? [whole, broken]
    : [whole];
}

/** The most crowded first, each facing away from its neighbours. */
function crowdedFirst(points: Labelled[], { fontSize }: FigureStyle): Labelled[] {
  const all = new Obstacles<Labelled>();
  for (const point of points) all.add(discPatch(point.at, 0), point);
  return points
    .filter(({ name }) => name)
    .map((point) => {
      const near = all.owners(discPatch(point.at, 3 * fontSize + point.radius));
      const [x, y] = [0, 1].map((axis) => sum(near.map(({ at }) => point.at[axis] - at[axis])));
      const away = (Math.round((Math.atan2(y, x) * 4) / Math.PI) * Math.PI) / 4;
      return {
        crowd: near.length,
        point: { ...point, toward: point.toward ?? (near.length > 2 ? away : 0) },
      };
    })
    .sort((a, b) => b.crowd - a.crowd)
    .map(({ point }) => point);
}

const labellingOf = (points: Labelled[], { chosen, left }: Arrangement<Place>): Labelling => ({
  placed: chosen.flatMap((place, k) => (place ? { point: points[k], place } : [])),
  left: left.map((k) => points[k]),
});

/** Where the user moved labels. */
function pinsOf(
  style: FigureStyle,
  points: Labelled[],
  { chosen }: Arrangement<Place>,
  around: Surroundings,
): Map<number, Place> {
  const pins = new Map<number, Place>();
  points.forEach((point, k) => {
    const offset = style.labelEdits?.get(point.id)?.offset as Point | undefined;
    if (offset && chosen[k]) pins.set(k, around.placeAt(point, chosen[k].block, offset));
  });
  return pins;
}

/** As many names as find a place at the first try, the selected ones first. */
export function quickNames(style: FigureStyle, view: View): Labelling {
  const points = view.points
    .filter(({ name }) => name)
    .sort((a, b) => Number(b.selected ?? false) - Number(a.selected ?? false));
  const blocks = points.map((point) => nameBlock(style, view, point));
  const isCrowd = view.points.length > CROWD;
  const around = new Surroundings(
    style,
    view.bounds,
    isCrowd && !style.screen ? [] : view.points,
    isCrowd ? [] : view.lines,
  );
  const anywhere = new Surroundings(style, view.bounds, [], []);
  const [reach, only] = isCrowd ? [0, [0, Math.PI]] : [2.3];
  function* placesOf(point: Labelled, k: number): Generator<Place> {
    yield* around.places(point, [blocks[k]], reach, 0, only);
    if (point.selected && k < MOST_OVER_MARKERS) yield* anywhere.places(point, [blocks[k]], 0);
  }
  const arrangement = new Arrangement(points.map((point, k) => lazily(placesOf(point, k))));
  return labellingOf(points, arrangement.pin(pinsOf(style, points, arrangement, around)));
}

/** Whether they are too many for a key, and their names would cover too much to be worth a search. */
export const isHopeless = (style: FigureStyle, points: Labelled[], { width, height }: Box): boolean =>
  points.length > MOST_KEYED &&
  sum(points.map(({ name }) => textWidth(style, name))) * style.fontSize > MOST_COVER * width * height;

/** Every name within reach of its point, if that can be done. */
export function allNames(style: FigureStyle, view: View): Labelling {
  const points = crowdedFirst(view.points, style);
  const around = new Surroundings(style, view.bounds, view.points, view.lines, view.solids);
  const options = points.map((point) =>
    lazily(around.places(point, nameBlocks(style, view, point), FARTHEST)),
  );
  const arrangement = new Arrangement(options);
  // A search is wasted where a name has no place even alone, or where many are left out.
  const isHopeful = options.every((one) => one(0)) && arrangement.left.length <= 3 + points.length / 5;
  if (isHopeful && arrangement.repair().left.length === 0)
    arrangement.improve().pin(pinsOf(style, points, arrangement, around));
  return labellingOf(points, arrangement);
}

interface Numbered {
  /** The view's points, with rings in place of some. `points` are those with a label. */
  all: Labelled[];
  points: Labelled[];
  around: Surroundings;
  numbers: Options<Place>[];
  arrangement: Arrangement<Place>;
}

/** A number for each point, then a name in its place wherever one fits close by. No number has more than `digits`.
 * Where only a few names were `unplaced`, the others may go as far as ever. */
export function namesAndNumbers(style: FigureStyle, view: View, digits: number, unplaced: number): Labelling {
  const reach = unplaced <= Math.max(2, view.points.length / 12) ? FARTHEST : NAME_REACH;
  const numberCost = reach + 1.6;
  const number = '0'.repeat(digits);
  const numberBlock = ({ members }: Labelled): Block => ({
    ...blockOf(style, members ? `${number}–${number}` : number, Infinity),
    lines: [],
  });
  function numbered(all: Labelled[]): Numbered {
    const points = crowdedFirst(all, style);
    const around = new Surroundings(style, view.bounds, all, view.lines, view.solids);
    const numbers = points.map((point) =>
      lazily(around.places(point, [numberBlock(point)], FARTHEST, numberCost)),
    );
    return { all, points, around, numbers, arrangement: new Arrangement(numbers).repair() };
  }

  let tried = numbered(view.points);
  for (const radius of RING_RADII) {
    const { left } = labellingOf(tried.points, tried.arrangement);
    const fewer = ringed(tried.all, left, radius * style.fontSize);
    if (fewer !== tried.all) tried = numbered(fewer);
  }
  const { points, around, numbers, arrangement } = tried;
  const either = points.map((point, k): Options<Place> => {
    const names = [
      ...around.places(point, point.members ? [] : nameBlocks(style, view, point), reach),
    ].filter(({ cost }) => cost < numberCost);
    return (rank) => names[rank] ?? numbers[k](rank - names.length);
  });
  return labellingOf(points, arrangement.improve(either).pin(pinsOf(style, points, arrangement, around)));
}
