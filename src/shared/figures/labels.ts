import { sum } from '../arrays.ts';
import type { Point } from '../analysis/split-networks/equal-angle.ts';
import type { Box } from './box.ts';
import { boxPath, fill, spell, stroke, textBlock, type Mark } from './marks.ts';
import { contains, Obstacles, type Line } from './obstacles.ts';
import { blockOf, type Block, type FigureStyle } from './style.ts';

export interface Labelled {
  at: Point;
  /** Of its mark, which labels keep clear of. */
  radius: number;
  name: string;
  /** The direction to try first, in radians. */
  toward?: number;
  selected?: boolean;
  ink?: string | null;
}

type Wanted = Labelled & { block: Block; dense?: boolean };
type Placed = Wanted & { box: Box; leader?: Line };

const turns = (count: number): number[] =>
  Array.from({ length: count }, (_, k) => ((k % 2 ? k + 1 : -k) * Math.PI) / count);
const [NEAR_TURNS, FAR_TURNS] = [turns(12), turns(60)];
/** How far from its mark a label may go, in font sizes. Beyond the first it gets a leader line. */
const REACHES = [0.25, 1.2, 2.2, 3.4, 5, 7, 9.5, 12.5, 15, 18, 22];
const SCREEN_REACHES = 5;
/** On the screen, with more points than this, labels stay close and may cover marks, or none would fit. */
const CROWD = 250;
/** Labels can't be packed to cover more of a figure than this. */
const MOST_COVER = 0.45;
/** With more left out than this at the first try, no other order will place them all. */
const MOST_RESCUED = 30;
const ROUNDS = 6;

interface Setting {
  style: FigureStyle;
  bounds: Box;
  crowded: boolean;
  hasLines: boolean;
  /** Marks and lines. Only a leader may cross them. */
  drawn: Obstacles;
}

/** With no leader, a name that touches two marks could be either's. Marks that overlap are as one. */
function isBesideAnother(
  { left, top, width, height }: Box,
  at: Point,
  { drawn, style: { fontSize } }: Setting,
): boolean {
  const gap = 0.35 * fontSize;
  const around = { left: left - gap, top: top - gap, width: width + 2 * gap, height: height + 2 * gap };
  return drawn.hasBoxIn(
    around,
    (mark) => Math.hypot(mark.left + mark.width / 2 - at[0], mark.top + mark.height / 2 - at[1]) > mark.width,
  );
}

function placeAt(wanted: Wanted, reach: number, labels: Obstacles, setting: Setting): Placed | undefined {
  const { style, bounds, crowded, drawn } = setting;
  const { at, radius, toward = 0, block } = wanted;
  const [width, height] = [block.width + 2, block.height];
  const isFar = reach > REACHES[0];
  for (const turn of crowded ? [0, Math.PI] : isFar ? FAR_TURNS : NEAR_TURNS) {
    // A long leader that turned back would cross the whole clump.
    if (reach > 4 && wanted.toward !== undefined && Math.abs(turn) > (setting.hasLines ? 1.2 : 2)) break;
    const [cos, sin] = [Math.cos(toward + turn), Math.sin(toward + turn)];
    const out = (distance: number): Point => [at[0] + distance * cos, at[1] + distance * sin];
    const lean = (along: number): number => Math.max(-1, Math.min(1, 2 * along)) / 2 - 0.5;
    const [x, y] = out(radius + reach * style.fontSize);
    const box = { left: x + width * lean(cos), top: y + height * lean(sin), width, height };
    if (!contains(bounds, box) || labels.hasBoxIn(box) || drawn.hasBoxIn(box)) continue;
    if (!isFar && !style.screen && isBesideAnother(box, at, setting)) continue;
    const leader: Line | undefined = isFar ? [out(radius), [x, y]] : undefined;
    if (labels.hasLineIn(box) || drawn.hasLineIn(box) || (leader && labels.hasBoxOn(leader))) continue;
    labels.addBox(box);
    if (leader) labels.addLine(leader);
    return { ...wanted, box, leader };
  }
  return undefined;
}

interface Placing {
  placed: Placed[];
  left: Wanted[];
}

/** Each batch in turn. Within one, everyone gets the chance of a near place before anyone takes a far one. */
function placeAll(batches: Wanted[][], setting: Setting, denseFrom = 0): Placing {
  const labels = new Obstacles();
  const placed: Placed[] = [];
  const reaches = REACHES.slice(0, setting.crowded ? 1 : setting.style.screen ? SCREEN_REACHES : undefined);
  const left = batches.flatMap((batch) =>
    reaches.reduce(
      (waiting, reach) =>
        waiting.filter((wanted) => {
          const found = (!wanted.dense || reach >= denseFrom) && placeAt(wanted, reach, labels, setting);
          return !found || !placed.push(found);
        }),
      batch,
    ),
  );
  return { placed, left };
}

/** A point with several close neighbours is dense, and its label should point away from them. */
function withDensity(all: Wanted[], { fontSize }: FigureStyle): Wanted[] {
  return all.map((wanted) => {
    const offsets = all.map(({ at }) => [wanted.at[0] - at[0], wanted.at[1] - at[1]]);
    const near = offsets.filter(([x, y]) => x * x + y * y < (3 * fontSize) ** 2);
    const [x, y] = [0, 1].map((axis) => sum(near.map((offset) => offset[axis])));
    return { ...wanted, dense: near.length > 4, toward: wanted.toward ?? Math.atan2(y, x) };
  });
}

/**
 * Near labels wall in the middle of a clump. So those that were left out go first in the next round and,
 * failing that, a clump's labels all start from farther out, where there is more room around it.
 */
function placeEveryOne(all: Wanted[], setting: Setting): Placing {
  let best = placeAll([all], setting);
  if (best.left.length === 0 || best.left.length > MOST_RESCUED || setting.crowded || setting.style.screen)
    return best;
  const points = withDensity(all, setting.style);
  for (const denseFrom of [0, 3.4, 7, 12.5]) {
    let batches = [points];
    for (let round = 0; round < ROUNDS; round++) {
      const { placed, left } = placeAll(batches, setting, denseFrom);
      if (left.length < best.left.length) best = { placed, left };
      if (left.length === 0) return best;
      batches = [left, ...batches.map((batch) => batch.filter((wanted) => !left.includes(wanted)))];
    }
  }
  return best;
}

/** Labels that touch neither each other, the marks, `lines` nor the edge. `hidden` found no room. */
export function placeLabels(
  style: FigureStyle,
  points: Labelled[],
  bounds: Box,
  lines: Line[] = [],
): { marks: Mark[]; hidden: string[] } {
  const { theme } = style;
  const all = points
    .filter(({ name }) => name)
    .map((point) => ({
      ...point,
      block: blockOf(style, point.name, Math.max(bounds.width / 4, 11 * style.fontSize)),
    }))
    .sort((a, b) => Number(b.selected ?? false) - Number(a.selected ?? false));
  const cover = sum(all.map(({ block }) => block.width * block.height)) / (bounds.width * bounds.height);
  const crowded = style.screen ? points.length > CROWD : cover > MOST_COVER;
  const drawn = new Obstacles();
  if (!crowded) {
    for (const { at, radius } of points)
      drawn.addBox({ left: at[0] - radius, top: at[1] - radius, width: 2 * radius, height: 2 * radius });
    for (const line of lines) drawn.addLine(line);
  }

  const best = placeEveryOne(all, { style, bounds, crowded, drawn, hasLines: lines.length > 0 });
  const highlights = best.placed.map(({ selected, box }) => (selected ? boxPath(box) : '')).join('');
  const leaders = best.placed.map(({ leader }) => (leader ? `M${leader.map(spell).join('L')}` : '')).join('');
  return {
    marks: [
      ...(highlights ? [fill(highlights, theme.highlight)] : []),
      ...(leaders ? [stroke(leaders, theme.muted, 0.35, lines.length > 0)] : []),
      ...best.placed.flatMap(({ box, block, ink }) =>
        textBlock(style, box.left + 1, box.top + box.height / 2, block, { colour: ink }),
      ),
    ],
    hidden: best.left.map(({ name }) => name),
  };
}
