import type { Agreement } from '../../analysis/comparison/compare.ts';
import { MARGIN, type Figure } from '../figure.ts';
import { nearest } from '../language-points.ts';
import { boxPath, fill, PathsByKey, round, stroke, textBlock } from '../marks.ts';
import { blockOf, widestBlock, type FigureStyle } from '../style.ts';
import { branches, spaceTips, tipsOf } from './branches.ts';
import { fromTree } from './drawn-tree.ts';
import { rightAngles, rowsHeight } from './rectangular.ts';

export interface TanglegramData extends Pick<Agreement, 'trees' | 'differing'> {
  titles: string[];
  /** By side, then row. */
  names: string[][];
  selected?: ReadonlySet<string>;
}

/** Two trees face to face, with a line for each language. A branch that the other tree lacks stands out. */
export function tanglegram(
  { trees, differing, titles, names, selected }: TanglegramData,
  style: FigureStyle,
): Figure {
  const { fontSize, theme, lineWidth } = style;
  const { labels } = trees[0];
  const sides = trees.map((tree, side) => {
    const data = { tree: fromTree(tree, 'levels', differing[side]), names: names[side] };
    const tips = tipsOf(data, style, 0.24 * style.width);
    const heading = blockOf(style, titles[side], style.width / 2 - 2 * MARGIN);
    return { data, tips, heading, labelWidth: widestBlock(tips.map(({ block }) => block)) + fontSize };
  });
  const taken = 2 * MARGIN + sides[0].labelWidth + sides[1].labelWidth;
  const room = Math.max(9 * fontSize, style.width - taken);
  const [width, treeWidth] = [room + taken, 0.37 * room];
  const top = MARGIN + Math.max(...sides.map(({ heading }) => heading.height)) + 0.6 * fontSize;
  const height = Math.max(
    ...sides.map(({ tips }) => rowsHeight(tips, style, style.height && style.height - top - MARGIN)),
  );
  const mirror = (side: number, x: number): number => (side ? width - x : x);

  const halves = sides.map(({ data, tips, heading, labelWidth }, side) => {
    const places = spaceTips(tips, height).map((place) => top + place);
    const xOf = (depth: number): number => mirror(side, MARGIN + (treeWidth * depth) / data.tree.deepest);
    const align = side ? 'right' : 'left';
    const left = side ? width - MARGIN - treeWidth - labelWidth : MARGIN + treeWidth;
    const bands = tips.flatMap(({ node, breadth }, k) =>
      selected?.has(labels[node])
        ? boxPath({ left, top: places[k] - breadth / 2, width: labelWidth, height: breadth })
        : [],
    );
    return {
      yOf: new Map(tips.map(({ node }, k) => [node, round(places[k])])),
      end: round(mirror(side, MARGIN + treeWidth + labelWidth)),
      marks: [
        ...(bands.length ? [fill(bands.join(''), theme.highlight)] : []),
        ...textBlock(style, mirror(side, MARGIN), MARGIN + heading.height / 2, heading, {
          align,
          colour: theme.muted,
        }),
        ...branches(data, style, rightAngles(xOf, style), tips, places).marks,
        ...tips.flatMap(({ block, label }, k) =>
          textBlock(style, mirror(side, MARGIN + treeWidth + fontSize / 2), places[k], block, {
            align,
            label,
          }),
        ),
      ],
    };
  });
  const [from, to] = halves.map(({ end }) => end);
  const middle = round((from + to) / 2);
  const lines = new PathsByKey<boolean>();
  labels.forEach((label, row) => {
    const [a, b] = halves.map(({ yOf }) => yOf.get(row));
    lines.add(selected?.has(label) ?? false, `M${from} ${a}C${middle} ${a} ${middle} ${b} ${to} ${b}`);
  });
  return {
    width,
    height: top + height + MARGIN,
    plot: { left: MARGIN, top, width: width - 2 * MARGIN, height },
    marks: [
      ...halves.flatMap(({ marks }) => marks),
      ...[...lines].map(([chosen, path]) =>
        stroke(path, chosen ? theme.palette[0] : theme.muted, (chosen ? 1.4 : 0.5) * lineWidth),
      ),
    ],
    stops: () => [...halves[0].yOf.values()].map((y) => [from, y]),
    hit(x, y) {
      const [row] =
        nearest([...halves[Number(x > middle)].yOf], ([, at]) => Math.abs(at - y), fontSize) ?? [];
      return row === undefined
        ? undefined
        : { members: [labels[row]], lines: [...new Set(names.map((all) => all[row]))] };
    },
  };
}
