import type { Matrix } from '../analysis/matrices/matrix.ts';
import { shadeOf, type ColourScale } from './colour-scale.ts';
import { MARGIN, type Figure } from './figure.ts';
import { heatmapCells, NO_SHADE } from './heatmap-cells.ts';
import { heatmapKey } from './heatmap-key.ts';
import { numberedLettering, type Lettering } from './heatmap-numbered.ts';
import { nameId } from './language-points.ts';
import { textBlock, type LabelTag } from './marks.ts';
import { blockOf, LEADING, widestBlock, widestText, type Block, type FigureStyle } from './style.ts';

export interface HeatmapData {
  /** NaN is a cell still to come. The diagonal is left out of the colours. */
  matrix: Matrix;
  /** By row. */
  names: string[];
  /** The rows from top to bottom. */
  order: number[];
  title: string;
  scale: Pick<ColourScale, 'exponent' | 'dark'> & Partial<ColourScale>;
  /** A cell's text, short enough to print in it. */
  brief(row: number, column: number): string;
  describe(row: number, column: number): string[];
  legend?: boolean;
  /** Room on the left for a tree, whose tips the names then start from. */
  indent?: number;
}

export function fitScale({
  matrix: { labels, values },
  scale,
}: Pick<HeatmapData, 'matrix' | 'scale'>): ColourScale {
  let [min, max] = [Infinity, 0];
  for (let cell = 0; cell < values.length; cell++) {
    if (cell % (labels.length + 1) === 0) continue;
    if (values[cell] < min) min = values[cell];
    if (values[cell] > max) max = values[cell];
  }
  return { min: Math.min(min, max), max, ...scale };
}

/** The names as they are set, the room that they take, and the side of a cell in what is left of `room`. */
function fitNames(
  names: string[],
  style: FigureStyle,
  room: number,
): { lettering: FigureStyle; blocks: Block[]; depth: number; cell: number } {
  const shrunk = Math.min(
    style.fontSize,
    room / (widestText(style, names) / style.fontSize + 0.5 + 1.2 * names.length),
  );
  const lettering = style.screen ? { ...style, fontSize: shrunk } : style;
  const shown = lettering.fontSize < style.leastSize ? names.map(() => '') : names;
  const fits = [0.3, 0.4, 0.5, Infinity].map((share) => {
    const blocks = shown.map((name) => blockOf(lettering, name, share * room));
    const depth = widestBlock(blocks) + 0.5 * lettering.fontSize;
    const cell = Math.max(0.01, Math.min(6 * style.fontSize, (room - depth) / names.length));
    return { lettering, blocks, depth, cell };
  });
  return fits.find(({ blocks, cell }) => blocks.every(({ height }) => height <= cell)) ?? fits.at(-1)!;
}

/** Names along the rows and the columns. */
function namedLettering(
  names: LabelTag[],
  style: FigureStyle,
  indent: number,
  room: number,
): Lettering & { fits: boolean } {
  const { lettering, blocks, depth, cell } = fitNames(
    names.map(({ name }) => name),
    style,
    room,
  );
  const [left, top, side] = [MARGIN + indent + depth, MARGIN + depth, cell * names.length];
  const gap = 0.5 * lettering.fontSize;
  return {
    plot: { left, top, width: side, height: side },
    fits: style.screen || blocks.every(({ height }) => height <= cell + (LEADING - 1) * style.fontSize),
    marks: names.flatMap((label, place) => {
      const along = (place + 0.5) * cell;
      return [
        ...textBlock(lettering, indent ? left - depth : left - gap, top + along, blocks[place], {
          align: indent ? 'left' : 'right',
          label,
        }),
        ...textBlock(lettering, left + along, top - gap, blocks[place], {
          rotation: Math.PI / 2,
          label: { ...label },
        }),
      ];
    }),
  };
}

export function heatmap(data: HeatmapData, style: FigureStyle): Figure {
  const { matrix, names, order, indent = 0, legend = true } = data;
  const size = order.length;
  const scale = fitScale(data);
  const key = heatmapKey(data.title, scale, style);
  const below = legend ? key.depth : 0;
  const room = Math.min(style.width - indent, (style.height ?? Infinity) - below) - 2 * MARGIN;
  const tags = order.map((row) => ({ id: nameId(matrix.labels[row]), name: names[row] }));
  const named = namedLettering(tags, style, indent, room);
  const lettering = (!named.fits && numberedLettering(tags, style, indent, below)) || named;
  const { plot, appendix, remarks } = lettering;
  const cell = plot.width / size;
  const { left, top } = plot;

  const marks = heatmapCells(
    {
      size,
      plot,
      shadeAt(i, j) {
        const value = matrix.values[order[i] * size + order[j]];
        return i === j || Number.isNaN(value) ? NO_SHADE : shadeOf(scale, value);
      },
      briefAt: (i, j) => data.brief(order[i], order[j]),
    },
    style,
  );

  marks.push(...lettering.marks);

  const drawnKey = legend ? key.under(plot) : { marks: [], right: left + plot.width };
  marks.push(...drawnKey.marks);

  return {
    width: drawnKey.right + MARGIN,
    height: top + plot.height + below + MARGIN,
    plot,
    marks,
    appendix,
    remarks,
    stops: () => order.map((_, place) => [left - 1, top + (place + 0.5) * cell]),
    hit(x, y) {
      const [row, column] = [y - top, x - left].map((along) => order[Math.floor(along / cell)]);
      const rows = [...new Set([row, column])].filter((index) => index !== undefined);
      if (rows.length === 0 || x > left + plot.width || y > top + plot.height) return undefined;
      const inCell = row !== undefined && column !== undefined;
      return {
        members: rows.map((k) => matrix.labels[k]),
        lines: inCell ? data.describe(row, column) : [names[rows[0]]],
      };
    },
  };
}
