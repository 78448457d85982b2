import { tickStep } from 'd3-array';
import { equalAngleLayout } from '../networks/equal-angle.ts';
import type { SplitNetwork } from '../networks/neighbor-net.ts';
import { formatValue, listSome } from '../wording.ts';
import { MARGIN, type Figure } from './figure.ts';
import { fitPoints, languagePoints, nearest, type Cast } from './language-points.ts';
import { PathsByKey, round, stroke, text } from './marks.ts';
import { widestText, type FigureStyle } from './style.ts';

/** A band of parallel edges is one split; boxes are where the distances disagree with any tree. */
export function splitNetworkFigure(network: SplitNetwork, cast: Cast, style: FigureStyle): Figure {
  const { cycle, splits } = network;
  const { width, fontSize, theme, lineWidth } = style;
  const { leaves, edges } = equalAngleLayout(network);
  const height = 0.8 * width;
  const [side, top] = [Math.min(width / 5, widestText(style, cast.names) + 2 * fontSize), 4 * fontSize];
  const plot = { left: side, top, width: width - 2 * side, height: height - 2 * top };
  const { place, scale } = fitPoints([...leaves, ...edges.map(({ to }) => to)], plot);

  /** Each split's smaller side. */
  const sides = splits.map(({ from, to }) =>
    2 * (to - from + 1) <= cycle.length ? cycle.slice(from, to + 1) : cycle.toSpliced(from, to - from + 1),
  );
  const isSelected = sides.map(
    (rows) =>
      rows.length === cast.selected?.size && rows.every((row) => cast.selected!.has(cast.labels[row])),
  );
  const drawn = edges.map(({ split, from, to }) => ({ split, from: place(from), to: place(to) }));
  const paths = new PathsByKey<boolean>();
  for (const { split, from, to } of drawn)
    paths.add(isSelected[split], `M${from.map(round).join(' ')}L${to.map(round).join(' ')}`);

  const spots = cycle.map((row, k) => ({
    row,
    at: place(leaves[row]),
    radius: 1.8,
    toward: (2 * Math.PI * k) / cycle.length,
  }));
  const bounds = {
    left: MARGIN,
    top: MARGIN,
    width: width - 2 * MARGIN,
    height: height - 2 * MARGIN - 2 * fontSize,
  };
  const points = languagePoints(style, cast, spots, bounds);
  const bar = tickStep(0, width / scale, 8);
  return {
    ...points,
    width,
    height,
    plot,
    marks: [
      ...[...paths].map(([chosen, path]) =>
        stroke(path, chosen ? theme.palette[1] : theme.muted, (chosen ? 1.5 : 0.4) * lineWidth),
      ),
      ...points.marks,
      stroke(`M${MARGIN} ${round(height - fontSize)}h${round(bar * scale)}`, theme.ink, lineWidth),
      text(style, MARGIN + bar * scale + fontSize / 2, height - fontSize, formatValue(bar)),
    ],
    hit(x, y) {
      const edge = nearest(
        drawn,
        ({ from, to }) => Math.hypot((from[0] + to[0]) / 2 - x, (from[1] + to[1]) / 2 - y),
        5,
      );
      const rows = edge && sides[edge.split];
      return (
        points.hit!(x, y) ??
        (rows && {
          members: rows.map((row) => cast.labels[row]),
          lines: [
            listSome(rows.map((row) => cast.names[row])),
            `A split of weight ${formatValue(splits[edge.split].weight)}`,
          ],
        })
      );
    },
  };
}
