// The names of groups, printed beside a tree's tips.
import { leavesUnder } from '../../analysis/trees/tree.ts';
import { sum } from '../../arrays.ts';
import type { ShownGroup } from '../../groups/shown.ts';
import type { Figure } from '../figure.ts';
import { groupColour } from '../markers.ts';
import { round, spell, stroke, textBlock, type Mark } from '../marks.ts';
import { blockOf, LEADING, textWidth, widestBlock, type FigureStyle } from '../style.ts';
import type { TreeData } from './branches.ts';
import { visibleNodes } from './drawn-tree.ts';

/** Neighbouring tips of one group, by their places in the tree's order. A group that the tree breaks up has several. */
export interface Stretch extends Pick<ShownGroup, 'name' | 'look'> {
  first: number;
  last: number;
}

/** From the tips outward. A stretch stands outside those that it takes in, and those of one tier never overlap. */
export function tiersOf({ tree, names }: TreeData, groups: ShownGroup[]): Stretch[][] {
  const { tips } = visibleNodes(tree);
  const under = tips.map((node) => leavesUnder(tree, node));
  const stretches = groups.flatMap(({ name, look, rows }) => {
    const members = new Set(rows);
    const found: Stretch[] = [];
    under.forEach((leaves, k) => {
      if (!leaves.every((row) => members.has(row))) return;
      if (found.at(-1)?.last === k - 1) found.at(-1)!.last = k;
      else found.push({ name, look, first: k, last: k });
    });
    // An isolate, or a clade that is collapsed under this name, says it already.
    const isSaid = (k: number): boolean =>
      names[tips[k]] === name || tree.nodes[tips[k]].collapsed === `${name} (${under[k].length})`;
    return found.filter(({ first, last }) => first < last || !isSaid(first));
  });
  const tiers: Stretch[][] = [];
  const taken = tips.map(() => 0);
  for (const stretch of stretches.sort((a, b) => a.last - a.first - (b.last - b.first))) {
    const tier = Math.max(...taken.slice(stretch.first, stretch.last + 1));
    taken.fill(tier + 1, stretch.first, stretch.last + 1);
    (tiers[tier] ??= []).push(stretch);
  }
  return tiers.map((tier) => tier.sort((a, b) => a.first - b.first));
}

export const bracketLine = (path: string, { look }: Stretch, { theme, lineWidth }: FigureStyle): Mark =>
  stroke(path, groupColour(theme, look ?? undefined), 1.2 * lineWidth);

/** Middles for things of these `sizes`, in their order and as near to the `wanted` ones as keeps them apart (pool adjacent violators). */
function keptApart(wanted: number[], sizes: number[]): number[] {
  let end = 0;
  const packed = sizes.map((size) => (end += size) - size / 2);
  const pools: { shift: number; count: number }[] = [];
  wanted.forEach((place, k) => {
    let pool = { shift: place - packed[k], count: 1 };
    while (pools.length && pools.at(-1)!.shift > pool.shift) {
      const { shift, count } = pools.pop()!;
      pool = {
        shift: (shift * count + pool.shift * pool.count) / (count + pool.count),
        count: count + pool.count,
      };
    }
    pools.push(pool);
  });
  return pools
    .flatMap(({ shift, count }) => Array<number>(count).fill(shift))
    .map((shift, k) => shift + packed[k]);
}

/** A tree with a bracket and a name to the right of each stretch. Names stand upright, unless all of a tier's fit along their brackets. */
export function withBrackets(
  draw: (style: FigureStyle) => Figure,
  tiers: Stretch[][],
  style: FigureStyle,
): Figure {
  const { fontSize } = style;
  const line = LEADING * fontSize;
  const columns = tiers.map((tier) => {
    // A tip has about a line. Beside a heatmap's thinner rows, the names make room for each other.
    const room = ({ first, last }: Stretch): number => (last - first + 1) * 0.9 * line;
    const turned = tier.every((stretch) => textWidth(style, stretch.name) <= room(stretch));
    const blocks = tier.map((stretch) => {
      const wrapped = blockOf(style, stretch.name, style.width / 6);
      return !turned && wrapped.height <= room(stretch) ? wrapped : blockOf(style, stretch.name, Infinity);
    });
    return {
      tier,
      turned,
      blocks,
      width: (turned ? 1.2 : 1.5) * fontSize + (turned ? line : widestBlock(blocks)),
    };
  });
  const needed = sum(columns.map(({ width }) => width));
  const figure = draw({ ...style, width: Math.max(fontSize, style.width - needed) });
  const places = figure.stops!().map(([, y]) => y);
  const overhang = Math.min(0.36 * fontSize, (0.3 * figure.plot.height) / places.length);
  let left = figure.width - 2;
  const marks = columns.flatMap(({ tier, turned, blocks, width }) => {
    const x = (left += width) - width + 0.5 * fontSize;
    const middles = tier.map(({ first, last }) => (places[first] + places[last]) / 2);
    const ys = keptApart(
      middles,
      blocks.map((block) => (turned ? block.width : block.height - 0.12 * fontSize)),
    );
    return tier.flatMap((stretch, k) => {
      const [top, bottom] = [places[stretch.first] - overhang, places[stretch.last] + overhang];
      const inner = round(x - 0.3 * fontSize);
      const bracket = bracketLine(
        `M${inner} ${round(top)}H${round(x)}V${round(bottom)}H${inner}`,
        stretch,
        style,
      );
      if (turned)
        return [
          bracket,
          ...textBlock(style, x + 0.35 * fontSize + line / 2, ys[k], blocks[k], {
            align: 'center',
            rotation: Math.PI / 2,
          }),
        ];
      const leader = `M${spell([x, middles[k]])}L${spell([x + 0.65 * fontSize, ys[k]])}`;
      return [
        bracket,
        ...(Math.abs(ys[k] - middles[k]) > 0.15 * fontSize
          ? [bracketLine(leader, stretch, { ...style, lineWidth: 0.4 * style.lineWidth })]
          : []),
        ...textBlock(style, x + 0.8 * fontSize, ys[k], blocks[k]),
      ];
    });
  });
  return { ...figure, width: figure.width + needed, marks: [...figure.marks, ...marks] };
}
