import { equalAngleLayout, type Point } from '../analysis/split-networks/equal-angle.ts';
import type { SplitNetwork } from '../analysis/split-networks/neighbor-net.ts';
import { formatValue, listSome } from '../wording.ts';
import { scaleBar, scaleBarDepth } from './axes.ts';
import type { Box } from './box.ts';
import { MARGIN, type Figure } from './figure.ts';
import { languagePoints, nearest, type Cast } from './language-points.ts';
import { linesPath, PathsByKey, spell, stroke, type Mark } from './marks.ts';
import { isInside, sitesOf, WHOLE, withSurroundings, zoomed } from './screen/zoom.ts';
import { widestText, type FigureStyle } from './style.ts';

const extent = (points: Point[], axis: number): [number, number] =>
  points.reduce(
    ([least, most], point) => [Math.min(least, point[axis]), Math.max(most, point[axis])],
    [Infinity, -Infinity],
  );

const mayCross = ({ left, top, width, height }: Box, [x0, y0]: Point, [x1, y1]: Point): boolean =>
  Math.max(x0, x1) > left &&
  Math.min(x0, x1) < left + width &&
  Math.max(y0, y1) > top &&
  Math.min(y0, y1) < top + height;

/** A band of parallel edges is one split; boxes are where the distances disagree with any tree. */
export function splitNetworkFigure(
  network: SplitNetwork,
  cast: Cast,
  style: FigureStyle,
  withBar = true,
): Figure {
  const { cycle, splits } = network;
  const { width, fontSize, theme, lineWidth } = style;
  const { leaves, edges } = equalAngleLayout(network);
  const corners = [...leaves, ...edges.map(({ to }) => to)];
  const [[west, east], [north, south]] = [extent(corners, 0), extent(corners, 1)];
  // Among very many languages most are numbered, and need little room.
  const isNumbered = !style.screen && cycle.length * fontSize > 2 * width;
  const side = Math.min(width / (isNumbered ? 12 : 5), widestText(style, cast.names) + 2 * fontSize);
  const [top, below] = [
    (cycle.length > 40 && !isNumbered ? 6 : 3.5) * fontSize,
    withBar ? scaleBarDepth(style) : 0,
  ];
  const tallest = Math.max(fontSize, (style.height ?? (style.screen ? 0.8 : 1.15) * width) - 2 * top - below);
  const fitting = Math.min((width - 2 * side) / (east - west), tallest / (south - north));
  const scale = Number.isFinite(fitting) ? fitting : 1;
  const plot = {
    left: side,
    top,
    width: width - 2 * side,
    height: style.height ? tallest : scale * (south - north),
  };
  const height = plot.height + 2 * top + below;
  const area = { left: MARGIN, top: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN - below };
  const unzoomed = ([x, y]: Point): Point => [
    width / 2 + scale * (x - (west + east) / 2),
    top + plot.height / 2 + scale * (y - (north + south) / 2),
  ];
  const place = (point: Point): Point =>
    style.zoom ? zoomed({ area }, style.zoom, unzoomed(point)) : unzoomed(point);
  const bar = (zoom = WHOLE): Mark[] =>
    withBar ? scaleBar(style, scale * zoom.scale, width / 8, height - MARGIN - below) : [];

  /** Each split's smaller side. */
  const sides = splits.map(({ from, to }) =>
    2 * (to - from + 1) <= cycle.length ? cycle.slice(from, to + 1) : cycle.toSpliced(from, to - from + 1),
  );
  const isSelected = sides.map(
    (rows) =>
      rows.length === cast.selected?.size && rows.every((row) => cast.selected!.has(cast.labels[row])),
  );
  const near = withSurroundings(area);
  const drawn = edges
    .map(({ split, from, to }) => ({ split, from: place(from), to: place(to) }))
    .filter(({ from, to }) => mayCross(near, from, to));
  const paths = new PathsByKey<boolean>();
  for (const { split, from, to } of drawn) paths.add(isSelected[split], `M${spell(from)}L${spell(to)}`);

  const spots = cycle.map((row, k) => ({
    row,
    at: place(leaves[row]),
    radius: (theme.monochrome ? 2.4 : 1.8) * (cycle.length > 100 ? 0.8 : 1),
    toward: (2 * Math.PI * k) / cycle.length,
  }));
  const points = languagePoints(
    style,
    cast,
    spots.filter(({ at }) => !style.zoom || isInside(area, at)),
    area,
    {
      lines: style.screen ? [] : drawn.map(({ from, to }) => [from, to]),
      enlarged: (_, lines) => [stroke(linesPath(lines), theme.muted, 0.45 * lineWidth)],
    },
  );
  return {
    ...points,
    width,
    height,
    plot,
    marks: [
      ...[...paths].map(([chosen, path]) =>
        stroke(path, chosen ? theme.palette[1] : theme.muted, (chosen ? 1.5 : 0.45) * lineWidth),
      ),
      ...points.marks,
      ...(style.screen ? [] : bar()),
    ],
    zooming: {
      area,
      most: 60,
      live: bar,
      sites: () =>
        sitesOf(
          cast,
          cycle.map((row) => ({ row, at: unzoomed(leaves[row]) })),
        ),
    },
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
