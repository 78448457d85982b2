import { quantile } from 'd3-array';
import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import { shadeOf, type ColourScale } from '../colour-scale.ts';
import { MARGIN, type Figure } from '../figure.ts';
import { heatmapCells, MOST_SCREEN_ROWS, NO_SHADE } from '../heatmap-cells.ts';
import { heatmapKey } from '../heatmap-key.ts';
import type { HeatmapData } from '../heatmap.ts';
import { boxPath, fill, round, stroke, text, type Mark } from '../marks.ts';
import { LEADING, textWidth, type FigureStyle } from '../style.ts';
import { namedRows, shortened, stretchesOf } from './row-names.ts';
import { isInside, WHOLE, zoomed, type Zoom } from './zoom.ts';

/** The most cells that are sampled along a side, which is about one to a pixel. */
const MOST_SAMPLES = 640;
/** The size of the names, where not all of them fit. */
const THINNED_SIZE = 6.5;

/** The rows or the columns: where they begin, the middle of each, and which are named. */
interface Side {
  from: number;
  places: number[];
  named: number[];
}

interface Layout extends Record<'columns' | 'rows', Side> {
  pitch: number;
  /** The top left of the first cell, which may be out of view. */
  corner: Point;
  lettering: FigureStyle;
  gap: number;
}

/** A heatmap for the screen, whose names stay at its edges as it is zoomed. `tallest` is the room in the window. */
export function heatmapWindow(
  data: HeatmapData & { scale: ColourScale; selected?: ReadonlySet<string> },
  style: FigureStyle,
  tallest: number,
): Figure {
  const { matrix, names, order, selected, scale } = data;
  const { theme, fontSize, leastSize } = style;
  const size = order.length;
  const { depth: below, under } = heatmapKey(data.title, scale, style);
  const across = style.width - 2 * MARGIN;
  const widest = quantile(order, size > 80 ? 0.98 : 1, (row) => textWidth(style, names[row]))!;
  const depth = Math.min(widest, 0.16 * across) + fontSize / 2;
  const isBig = (across - depth) / size < LEADING * leastSize;
  const side = Math.min(6 * fontSize * size, across - depth, isBig ? tallest - below : Infinity);
  const plot = { left: MARGIN + depth, top: MARGIN + depth, width: side, height: side };
  const { left, top } = plot;
  const frame = { area: plot };
  const chosen = order.flatMap((row, place) => (selected?.has(matrix.labels[row]) ? [place] : []));
  const isChosen = new Set(chosen);

  function layOut(zoom: Zoom): Layout {
    const pitch = (zoom.scale * side) / size;
    const corner = zoomed(frame, zoom, [left, top]);
    const least = isBig ? THINNED_SIZE : leastSize;
    const lettering = { ...style, fontSize: Math.max(least, Math.min(fontSize, pitch / LEADING)) };
    const gap = 1.05 * lettering.fontSize;
    const [columns, rows] = [left, top].map((from, axis) => {
      const places = order.map((_, place) => corner[axis] + (place + 0.5) * pitch);
      return { from, places, named: namedRows(places, { pitch, gap, from, to: from + side }, chosen) };
    });
    return { pitch, corner, lettering, gap, columns, rows };
  }

  function live(zoom: Zoom): Mark[] {
    const { pitch, lettering, gap, columns, rows } = layOut(zoom);
    const nameAt = (place: number): string => shortened(lettering, names[order[place]], depth - fontSize / 2);
    // A chosen name is marked, and so is the edge of every chosen row, named or not.
    const [upright, level] = [columns, rows].map(({ from, places, named }) =>
      [
        ...named
          .filter((place) => isChosen.has(place))
          .map((place) => [place, place, Math.max(pitch, gap), top]),
        ...(pitch < gap ? stretchesOf(chosen) : []).map((ends) => [
          ...ends,
          Math.max(pitch, 1),
          fontSize / 2,
        ]),
      ].flatMap(([first, last, breadth, reach]) => {
        const [begin, end] = [
          Math.max(from, places[first] - breadth / 2),
          Math.min(from + side, places[last] + breadth / 2),
        ];
        return begin < end ? [[begin, end - begin, reach]] : [];
      }),
    );
    const bands = [
      ...upright.map(([at, width, height]) => boxPath({ left: at, top: top - height, width, height })),
      ...level.map(([at, height, width]) => boxPath({ left: left - width, top: at, width, height })),
    ];
    const ticks = [
      ...columns.named.map((place) => `M${round(columns.places[place])} ${round(top)}v-2`),
      ...rows.named.map((place) => `M${round(left)} ${round(rows.places[place])}h-2`),
    ];
    return [
      ...(bands.length ? [fill(bands.join(''), theme.highlight)] : []),
      ...(pitch < gap ? [stroke(ticks.join(''), theme.muted, 0.4)] : []),
      ...rows.named.map((place) =>
        text(lettering, left - fontSize / 2, rows.places[place], nameAt(place), { align: 'right' }),
      ),
      ...columns.named.map((place) =>
        text(lettering, columns.places[place], top - fontSize / 2, nameAt(place), { rotation: Math.PI / 2 }),
      ),
    ];
  }

  const zoom = style.zoom ?? WHOLE;
  const { pitch, corner, gap, columns, rows } = layOut(zoom);
  // An image is cheap, so it reaches beyond the view, for a drag to uncover.
  const inView = Math.ceil(size / zoom.scale) + 1;
  const count = Math.min(size, inView > MOST_SCREEN_ROWS ? Math.ceil(1.6 * inView) : inView);
  const [firstColumn, firstRow] = [zoom.x, zoom.y].map((shift) =>
    Math.max(0, Math.min(size - count, Math.floor((-shift * size) / zoom.scale - (count - inView) / 2))),
  );
  const samples = Math.min(count, MOST_SAMPLES);
  const [columnAt, rowAt] = [firstColumn, firstRow].map((first) =>
    Int32Array.from({ length: samples }, (_, k) => order[first + Math.floor(((k + 0.5) * count) / samples)]),
  );
  const square = (column: number, row: number, cells: number): Figure['plot'] => ({
    left: corner[0] + column * pitch,
    top: corner[1] + row * pitch,
    width: cells * pitch,
    height: cells * pitch,
  });
  const marks = heatmapCells(
    {
      size: samples,
      plot: square(firstColumn, firstRow, count),
      shadeAt: (i, j) =>
        rowAt[i] === columnAt[j]
          ? NO_SHADE
          : shadeOf(scale, matrix.values[rowAt[i] * names.length + columnAt[j]]),
      briefAt: (i, j) => data.brief(rowAt[i], columnAt[j]),
    },
    style,
  );
  if (stretchesOf(chosen).length === 1)
    marks.push(stroke(boxPath(square(chosen[0], chosen[0], chosen.length)), theme.palette[1], 1.5));

  /** In a margin, the row whose name is there. */
  const rowBy = ({ places, named }: Side, along: number): number | undefined =>
    order[named.find((place) => Math.abs(places[place] - along) <= Math.max(gap, pitch) / 2) ?? -1];
  const key = under(plot);
  return {
    width: key.right + MARGIN,
    height: top + side + below + MARGIN,
    plot,
    marks,
    key: key.marks,
    hidden:
      pitch < gap ? order.filter((_, place) => !rows.named.includes(place)).map((row) => names[row]) : [],
    zooming: {
      ...frame,
      legible: Math.max(1, (1.5 * fontSize * size * Number(isBig)) / side),
      most: (6 * fontSize * size) / side,
      live,
      sites: () =>
        order.map((row, place) => ({
          members: [matrix.labels[row]],
          lines: [names[row]],
          at: [left + ((place + 0.5) * side) / size, top + ((place + 0.5) * side) / size],
        })),
    },
    hit(x, y) {
      if (isInside(plot, [x, y])) {
        const [column, row] = [x, y].map(
          (along, axis) => order[Math.min(size - 1, Math.floor((along - corner[axis]) / pitch))],
        );
        return {
          members: [...new Set([row, column])].map((k) => matrix.labels[k]),
          lines: data.describe(row, column),
        };
      }
      const row = x < left ? rowBy(rows, y) : y < top ? rowBy(columns, x) : undefined;
      return row === undefined ? undefined : { members: [matrix.labels[row]], lines: [names[row]] };
    },
  };
}
