import { toBase64 } from '@exodus/bytes/base64.js';
import { encode } from 'fast-png';
import type { Matrix } from '../matrices/matrix.ts';
import { colourBar, inkOn, shadeOf, SHADES, type ColourScale } from './colour-scale.ts';
import { MARGIN, type Box, type Figure } from './figure.ts';
import { boxPath, fill, PathsByKey, stroke, text, type Mark } from './marks.ts';
import { textWidth, widestText, type FigureStyle } from './style.ts';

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
  selected?: ReadonlySet<string>;
}

const SMALLEST_FONT = 4.5;
/** Above this many languages the cells are one image, of about IMAGE_PIXELS a side. */
const MOST_VECTOR_ROWS = 120;
const IMAGE_PIXELS = 1200;
const NO_SHADE = SHADES.length;

function fitScale({ matrix: { labels, values }, scale }: HeatmapData): ColourScale {
  let [min, max] = [Infinity, 0];
  for (let cell = 0; cell < values.length; cell++) {
    if (cell % (labels.length + 1) === 0) continue;
    if (values[cell] < min) min = values[cell];
    if (values[cell] > max) max = values[cell];
  }
  return { min: Math.min(min, max), max, ...scale };
}

/** `shadeAt` takes places from the top and from the left. */
function cellsAsImage(size: number, shadeAt: (i: number, j: number) => number, plot: Box): Mark {
  const side = size > IMAGE_PIXELS ? IMAGE_PIXELS : size * Math.round(IMAGE_PIXELS / size);
  const place = Int32Array.from({ length: side }, (_, pixel) => Math.floor((pixel * size) / side));
  const data = new Uint8Array(side * side);
  for (let y = 0; y < side; y++) {
    if (y > 0 && place[y] === place[y - 1]) data.copyWithin(y * side, (y - 1) * side, y * side);
    else for (let x = 0; x < side; x++) data[y * side + x] = shadeAt(place[y], place[x]);
  }
  const palette = [...SHADES, 'rgb(170, 174, 180)'].map((colour) => colour.match(/\d+/g)!.map(Number));
  const png = encode(
    { width: side, height: side, data, depth: 8, channels: 1, palette },
    { zlib: { level: 1 } },
  );
  const { left: x, top: y, width, height } = plot;
  return { type: 'image', style: { image: `data:image/png;base64,${toBase64(png)}`, x, y, width, height } };
}

/** The width at which every row has a label in the style's own font size. */
export const heatmapWidth = (names: string[], style: FigureStyle): number =>
  2 * MARGIN + widestText(style, names) + (0.5 + 1.1 * names.length) * style.fontSize;

export function heatmap(data: HeatmapData, style: FigureStyle): Figure {
  const { matrix, names, order, selected } = data;
  const { theme, fontSize } = style;
  const size = order.length;
  const scale = fitScale(data);
  const labelEms = widestText(style, names) / fontSize + 0.5;
  const room = style.width - 2 * MARGIN;
  const fittingSize = Math.min(fontSize, room / (labelEms + 1.1 * size));
  const labelSize = fittingSize >= SMALLEST_FONT ? fittingSize : 0;
  const edge = MARGIN + labelEms * labelSize;
  const cell = Math.min(6 * fontSize, (style.width - MARGIN - edge) / size);
  const plot = { left: edge, top: edge, width: cell * size, height: cell * size };
  const middle = (place: number): number => edge + (place + 0.5) * cell;

  function shadeAt(i: number, j: number): number {
    const value = matrix.values[order[i] * size + order[j]];
    return i === j || Number.isNaN(value) ? NO_SHADE : shadeOf(scale, value);
  }

  const marks: Mark[] = [];
  if (size > MOST_VECTOR_ROWS) {
    marks.push(cellsAsImage(size, shadeAt, plot));
  } else {
    const cells = new PathsByKey<number>();
    const values: Mark[] = [];
    const valueSize = Math.min(fontSize, cell / 2.7);
    const side = size > 50 ? cell : cell - 0.6;
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < size; j++) {
        const shade = shadeAt(i, j);
        cells.add(
          shade,
          boxPath({ left: middle(j) - side / 2, top: middle(i) - side / 2, width: side, height: side }),
        );
        const brief = valueSize >= SMALLEST_FONT ? data.brief(order[i], order[j]) : '';
        if (!brief) continue;
        values.push(
          text(style, middle(j), middle(i), brief, {
            align: 'center',
            size: Math.min(valueSize, (0.9 * cell) / style.measure(brief)),
            colour: shade === NO_SHADE ? theme.muted : inkOn(shade),
          }),
        );
      }
    }
    marks.push(...[...cells].map(([shade, path]) => fill(path, SHADES[shade] ?? theme.faint)), ...values);
  }

  const chosen = order.flatMap((row, place) => (selected?.has(matrix.labels[row]) ? [place] : []));
  if (chosen.length) {
    const bands = chosen.flatMap((place) => [
      boxPath({ left: 0, top: edge + place * cell, width: edge, height: cell }),
      boxPath({ left: edge + place * cell, top: 0, width: cell, height: edge }),
    ]);
    marks.push(fill(bands.join(''), theme.highlight));
    if (chosen.at(-1)! - chosen[0] < chosen.length) {
      const [corner, side] = [edge + chosen[0] * cell, chosen.length * cell];
      marks.push(
        stroke(boxPath({ left: corner, top: corner, width: side, height: side }), theme.palette[1], 1.5),
      );
    }
  }
  if (labelSize) {
    const end = edge - 0.5 * labelSize;
    order.forEach((row, place) =>
      marks.push(
        text(style, end, middle(place), names[row], { align: 'right', size: labelSize }),
        text(style, middle(place), end, names[row], { rotation: Math.PI / 2, size: labelSize }),
      ),
    );
  }

  const barWidth = Math.min(24 * fontSize, room - 4 * fontSize);
  const needed = Math.max(barWidth + 2 * fontSize, textWidth(style, data.title));
  const barLeft = Math.max(MARGIN + fontSize, Math.min(edge, style.width - MARGIN - needed));
  const bar = {
    left: barLeft,
    top: edge + plot.height + 2.4 * fontSize,
    width: barWidth,
    height: 0.8 * fontSize,
  };
  marks.push(...colourBar(style, scale, data.title, bar));

  return {
    width: Math.max(edge + plot.width, barLeft + needed) + MARGIN,
    height: bar.top + bar.height + 1.6 * fontSize + MARGIN,
    plot,
    marks,
    hit(x, y) {
      const [row, column] = [y, x].map((along) => order[Math.floor((along - edge) / cell)]);
      const rows = [...new Set([row, column])].filter((index) => index !== undefined);
      if (rows.length === 0 || x > edge + plot.width || y > edge + plot.height) return undefined;
      const inCell = row !== undefined && column !== undefined;
      return {
        members: rows.map((k) => matrix.labels[k]),
        lines: inCell ? data.describe(row, column) : [names[rows[0]]],
      };
    },
  };
}
